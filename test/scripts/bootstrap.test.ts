import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/folders.ts';

const { main } = JSON.parse(readFileSync('package.json', 'utf8')) as { main: string };

const lock = (version: string, more = {}) =>
  JSON.stringify({ packages: { 'node_modules/esbuild': { version }, ...more } });

/** A checkout whose npm and program only say that they ran. */
function checkout({ installed = '', node = '>=20.19', npmExit = 0 }) {
  const dir = scratchFolder();
  const files = {
    'package.json': JSON.stringify({ type: 'module', main, engines: { node } }),
    'package-lock.json': lock('2.0.0', {
      'node_modules/for-another-os': { version: '1.0.0', optional: true },
    }),
    'node_modules/esbuild/package.json': '{ "type": "module", "exports": "./api.js" }',
    'node_modules/esbuild/api.js': `export * from ${JSON.stringify(import.meta.resolve('esbuild'))};`,
    'commands/index.ts': 'export const said: string = "before";',
    'src/cli/main.ts': 'console.log(process.pid, ...process.argv.slice(2)); process.exitCode = 3;',
    npm: `#!/bin/sh\necho npm "$@"\nexit ${npmExit}`,
    ...(installed && { 'node_modules/.package-lock.json': lock(installed) }),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text, { mode: 0o755 });
  }
  cpSync('scripts', join(dir, 'scripts'), { recursive: true });
  writeFileSync(
    join(dir, 'scripts/install-redis.ts'),
    'export const thisUser = () => 0, ensureRedis = (task) => console.error(`Redis for ${task}`);',
  );
  return dir;
}

/** By default as `npm run cli -- solve 1` does. */
const runNode = (dir: string, args = ['scripts/bootstrap.js', 'cli', 'solve', '1']) =>
  spawnSync(process.execPath, args, { cwd: dir, env: { PATH: dir }, encoding: 'utf8' });

test.each([
  ['missing', '', true],
  ['outdated', '1.0.0', true],
  ['current', '2.0.0', false],
])(
  'with packages %s, the program gets the process and standard output to itself',
  (_, installed, installs) => {
    const { stdout, stderr, status, pid } = runNode(checkout({ installed }));
    expect(stderr.includes('npm install')).toBe(installs);
    expect({ stdout, status }).toEqual({ stdout: `${pid} solve 1\n`, status: 3 });
  },
);

test.each([
  [{ npmExit: 1 }, 'could not be installed'],
  [{ node: '>=100.1' }, 'needs Node 100.1 or later'],
])('%j stops it with the cause', (options, cause) => {
  const { stdout, stderr, status } = runNode(checkout(options));
  expect(stderr).toContain(cause);
  expect({ stdout, status }).toEqual({ stdout: '', status: 1 });
});

test.each([
  [[], 'Redis for start\n'],
  [['solve', '1'], ''],
])('`node .` with %j runs the program', (args, expected) => {
  const { stdout, stderr, pid } = runNode(checkout({ installed: '2.0.0' }), ['.', ...args]);
  expect({ stdout, stderr }).toEqual({ stdout: `${[pid, ...args].join(' ')}\n`, stderr: expected });
});

test('what runs is the source as it is now, and never an earlier build', () => {
  const dir = checkout({ installed: '2.0.0' });
  const [program, imported] = [join(dir, 'src/cli/main.ts'), join(dir, 'commands/index.ts')];
  writeFileSync(program, "import { said } from '../../commands/index.ts'; console.log(said);");
  expect(runNode(dir).stdout).toBe('before\n');

  writeFileSync(imported, 'export const said: string = "edited";');
  expect(runNode(dir).stdout).toBe('edited\n');

  writeFileSync(imported, 'export const said = ;');
  const broken = runNode(dir);
  expect(broken).toMatchObject({ stdout: '', status: 1 });
  expect(broken.stderr).toContain('commands/index.ts:1');

  rmSync(imported);
  expect(runNode(dir)).toMatchObject({ stdout: '', status: 1 });
});
