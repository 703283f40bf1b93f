import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import {
  commandLine,
  findRedisServer,
  missingRedisAdvice,
  oldRedisAdvice,
  redisInstallation,
} from '../src/app/redis-program.ts';
import { loadSettings } from '../src/app/settings.ts';

export interface User {
  readonly isRoot: boolean;
  /** Absent when there is no terminal to ask on. */
  readonly agrees?: (question: string) => Promise<boolean>;
}

function askOnTerminal(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    terminal.once('close', () => resolve(false));
    terminal.question(`${question} [Y/n] `, (answer) => {
      resolve(/^(y|yes)?$/i.test(answer.trim()));
      terminal.close();
    });
  });
}

export function thisUser(): User {
  return { isRoot: process.getuid?.() === 0, agrees: process.stdin.isTTY ? askOnTerminal : undefined };
}

function botNeedsServer(dir: string): boolean {
  try {
    return loadSettings({ ...process.env }, dir).redisUrl === undefined;
  } catch {
    // Faulty settings may name a Redis. The bot will say what is wrong with them.
    return false;
  }
}

/** Installs a Redis server if the task needs one and may have it. Returns what to tell the user if it cannot go on. */
export async function ensureRedis(
  task: 'start' | 'test',
  dir: string,
  user: User,
): Promise<string | undefined> {
  // Tests start servers of their own, whatever REDIS_URL says.
  if (findRedisServer() || (task === 'start' && !botNeedsServer(dir))) return undefined;

  // The package manager would only install the same one again.
  const tooOld = oldRedisAdvice();
  if (tooOld) return tooOld;

  const advice = missingRedisAdvice(user.isRoot);
  const installation = redisInstallation(user.isRoot);
  if (!installation) return advice;
  const command = commandLine(installation);
  const question = `Patience needs a Redis server. Install one with "${command}"?`;
  if (!(user.agrees ? await user.agrees(question) : user.isRoot)) return advice;

  console.error(`Installing Redis: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // Only the outcome counts: one unreachable source fails `apt-get update` without stopping the install.
  for (const [program, ...args] of installation.steps)
    spawnSync(program, args, { env, stdio: ['inherit', 2, 2] });
  return findRedisServer() ? undefined : (oldRedisAdvice() ?? `That did not work.\n${advice}`);
}
