import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** `EXPIRE NX`, among others, came with this version. */
export const OLDEST_REDIS = 7;
const SERVERS = ['redis-server', 'valkey-server'];

type Step = readonly [program: string, ...args: string[]];

export interface Installation {
  readonly steps: readonly Step[];
  readonly needsRoot: boolean;
}

// Homebrew comes last: on Linux the distribution's own packages are preferred.
const INSTALLATIONS: Record<string, Installation> = {
  'apt-get': {
    steps: [
      ['apt-get', 'update'],
      ['apt-get', 'install', '-y', 'redis-server'],
    ],
    needsRoot: true,
  },
  dnf: { steps: [['dnf', 'install', '-y', 'redis']], needsRoot: true },
  apk: { steps: [['apk', 'add', 'redis']], needsRoot: true },
  pacman: { steps: [['pacman', '-S', '--noconfirm', 'valkey']], needsRoot: true },
  zypper: { steps: [['zypper', '--non-interactive', 'install', 'redis']], needsRoot: true },
  brew: { steps: [['brew', 'install', 'redis']], needsRoot: false },
};

const DOCKER_ROUTE = `On Windows, or wherever you prefer Docker:
  docker run -d --name patience-redis -p 127.0.0.1:6379:6379 -v patience-redis:/data redis:8 --appendonly yes
then put REDIS_URL=redis://127.0.0.1:6379 in .env. The tests start servers of their own, so on Windows run them in WSL.`;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function allOnPath(name: string): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, name)).filter(isProgram);
}

/** Its version, if that is too old. Asked before it is started, so that it never opens a newer server's files. */
function outdated(program: string): string | undefined {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  const [, version = ''] = / v=([\d.]+)/.exec(stdout) ?? [];
  return parseInt(version) < OLDEST_REDIS ? version : undefined;
}

/** The first server on the PATH that is new enough. */
export function findRedisServer(): string | undefined {
  return SERVERS.flatMap(allOnPath).find((program) => !outdated(program));
}

/** For when `findRedisServer` finds none: how to mend a server that is there, but too old. */
export function oldRedisAdvice(): string | undefined {
  const [program] = SERVERS.flatMap(allOnPath);
  return (
    program &&
    `${program} is Redis ${outdated(program)}, and Patience needs ${OLDEST_REDIS} or later. Install your system's Valkey package (valkey-server or valkey) if it has one, or a current Redis from https://redis.io/downloads. The old one can stay.\n${DOCKER_ROUTE}`
  );
}

/** How this machine's package manager installs Redis, with `sudo` where this user needs it. */
export function redisInstallation(isRoot: boolean): Installation | undefined {
  const found = Object.entries(INSTALLATIONS).find(([manager]) => allOnPath(manager).length > 0)?.[1];
  if (!found?.needsRoot || isRoot) return found;
  return { ...found, steps: found.steps.map((step) => ['sudo', ...step]) };
}

export function commandLine({ steps }: Installation): string {
  return steps.map((step) => step.join(' ')).join(' && ');
}

export function missingRedisAdvice(isRoot: boolean): string {
  const installation = redisInstallation(isRoot);
  const install = installation
    ? `Install one with:\n  ${commandLine(installation)}`
    : `Install Redis ${OLDEST_REDIS} or later, or Valkey.`;
  return `Patience needs Redis, and neither redis-server nor valkey-server is on the PATH. ${install}\n${DOCKER_ROUTE}`;
}
