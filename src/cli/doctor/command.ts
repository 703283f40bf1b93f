import { Command } from 'commander';

export function doctorCommand(): Command {
  return (
    new Command('doctor')
      .description(
        'Check the settings, token, Redis, fonts, time zones and commands, and say how to fix each',
      )
      // Loaded late, so that `solve` and `show` do not wait for discord.js.
      .action(async () => (await import('./examine.ts')).examine())
  );
}
