import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { ensureRedis } from '../../scripts/install-redis.ts';
import { scratchFolder } from '../support/folders.ts';

const ROOT = { isRoot: true };
const APT = ['apt-get update', 'apt-get install -y redis-server'];

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** A PATH with only these programs. Each notes its call and, unless broken, provides a Redis. */
function machine(programs: string[], { files = {}, broken = false, version = '7.0.15' } = {}) {
  const dir = scratchFolder(files);
  const calls = join(dir, 'calls');
  const effect = broken ? 'exit 1' : `/bin/cp "$0" "${dir}/redis-server"`;
  const tellsVersion = `[ "$1" = --version ] && echo Redis server v=${version} sha=0 && exit`;
  for (const name of programs) {
    writeFileSync(
      join(dir, name),
      `#!/bin/sh\n${tellsVersion}\necho ${name} "$@" >> "${calls}"\n${effect}\n`,
      {
        mode: 0o755,
      },
    );
  }
  vi.stubEnv('PATH', dir);
  vi.stubEnv('REDIS_URL', undefined);
  vi.spyOn(console, 'error').mockReturnValue();
  return { dir, calls: () => (existsSync(calls) ? readFileSync(calls, 'utf8').trim().split('\n') : []) };
}

test.each([
  ['apt-get', APT],
  ['dnf', ['dnf install -y redis']],
  ['apk', ['apk add redis']],
  ['pacman', ['pacman -S --noconfirm valkey']],
  ['zypper', ['zypper --non-interactive install redis']],
])('root without a terminal installs with %s', async (manager, expected) => {
  const { dir, calls } = machine([manager]);
  expect(await ensureRedis('start', dir, ROOT)).toBeUndefined();
  expect(calls()).toEqual(expected);
});

test('anyone else without a terminal gets the command and the Docker route', async () => {
  const { dir, calls } = machine(['apt-get', 'sudo']);
  const advice = await ensureRedis('start', dir, { isRoot: false });
  expect(advice).toContain('sudo apt-get update && sudo apt-get install -y redis-server');
  expect(advice).toMatch(/Windows.*\n.*docker run/);
  expect(calls()).toEqual([]);
});

test.each([
  ['dnf', false, true, ['sudo dnf install -y redis']],
  ['brew', false, true, ['brew install redis']],
  ['dnf', false, false, []],
  ['dnf', true, false, []],
])('on a terminal it asks first (%s, root %s, yes %s)', async (manager, isRoot, yes, expected) => {
  const { dir, calls } = machine([manager, 'sudo']);
  const agrees = vi.fn(() => Promise.resolve(yes));
  expect((await ensureRedis('test', dir, { isRoot, agrees })) === undefined).toBe(yes);
  expect(agrees).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(`${manager} install`));
  expect(calls()).toEqual(expected);
});

test.each(['redis-server', 'valkey-server'])('%s on the PATH is enough', async (server) => {
  const { dir, calls } = machine(['apt-get', server]);
  expect(await ensureRedis('test', dir, ROOT)).toBeUndefined();
  expect(calls()).toEqual([]);
});

test.each(['the environment', '.env'])(
  'a REDIS_URL in %s does for the bot but not the tests',
  async (place) => {
    const files = place === '.env' ? { '.env': Buffer.from('\uFEFFREDIS_URL=redis://db', 'utf16le') } : {};
    const { dir, calls } = machine(['apt-get'], { files });
    if (place !== '.env') vi.stubEnv('REDIS_URL', 'redis://db');
    expect(await ensureRedis('start', dir, ROOT)).toBeUndefined();
    expect(calls()).toEqual([]);
    await ensureRedis('test', dir, ROOT);
    expect(calls()).toEqual(APT);
  },
);

test('a Redis 6 from the package manager is named with the way out, and is not installed twice', async () => {
  const { dir, calls } = machine(['apt-get'], { version: '6.0.16' });
  for (const task of ['start', 'test'] as const)
    expect(await ensureRedis(task, dir, ROOT)).toMatch(/is Redis 6.0.16.*Valkey.*redis.io[^]*docker run/);
  expect(calls()).toEqual(APT);
});

test('nothing is installed for a Redis under the wrong name', async () => {
  const { dir, calls } = machine(['apt-get'], { files: { '.env': 'REDIS_HOST=db' } });
  expect(await ensureRedis('start', dir, ROOT)).toBeUndefined();
  expect(calls()).toEqual([]);
});

test('a failed install and an unknown package manager are both explained', async () => {
  expect(await ensureRedis('start', machine(['apk'], { broken: true }).dir, ROOT)).toMatch(
    /did not work[^]*apk add/,
  );
  expect(await ensureRedis('start', machine([]).dir, ROOT)).toContain('Install Redis 7 or later');
});
