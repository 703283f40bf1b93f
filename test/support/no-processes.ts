// Keeps the unit project quick: whatever needs Redis, the bot or the program has to start a process.
import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';

function refuse(): never {
  throw new Error('A unit test may not start a process. Name its file *.integration.test.ts.');
}

for (const name of ['spawn', 'spawnSync', 'exec', 'execSync', 'execFile', 'execFileSync', 'fork'] as const)
  childProcess[name] = refuse as never;
syncBuiltinESMExports();
