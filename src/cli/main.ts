#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { doctorCommand } from './doctor/command.ts';
import { SetupError } from '../app/setup-error.ts';
import { puzzlesCommand } from './puzzles.ts';
import { reviewCommand } from './review.ts';
import { showCommand } from './show.ts';
import { keepHeapSmall } from '../app/small-heap.ts';
import { solveCommand } from './solve.ts';
import { unregisterCommand } from './unregister/command.ts';

const { version } = createRequire(import.meta.url)('patience-bot/package.json') as { version: string };

const program = new Command('patience-bot')
  .description(
    'Czarina and Zerline in Discord. With no command it runs the bot, or with no token the playground.',
  )
  .version(version)
  .addCommand(solveCommand())
  .addCommand(showCommand())
  .addCommand(reviewCommand())
  .addCommand(puzzlesCommand())
  .addCommand(doctorCommand())
  .addCommand(unregisterCommand())
  .allowExcessArguments()
  .action(async () => {
    const [unknown] = program.args;
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'. Try --help.`);
    keepHeapSmall();
    await (await import('../app/run.ts')).run();
    // A signal can come in the middle of starting, and leave a login or a retry pending.
    process.exit();
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
