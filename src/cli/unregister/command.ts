import { Command, InvalidArgumentError } from 'commander';

function readPlace(text: string): string {
  if (/^(global|\d{17,20})$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('Give "global", or a server id of 17 to 20 digits.');
}

export function unregisterCommand(): Command {
  return (
    new Command('unregister')
      .description('Remove one set of slash commands, where Discord lists each twice')
      .argument('<place>', '"global", or the id of a server', readPlace)
      // Loaded late, so that `solve` and `show` do not wait for discord.js.
      .action(async (place: string) =>
        (await import('./unregister.ts')).unregister(place === 'global' ? undefined : place),
      )
  );
}
