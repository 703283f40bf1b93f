// Installs the package outside the checkout, from npm pack's tarball and from a Git URL, and tries each.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './checkout.js';
import {
  cleanEnvironment,
  drawsAPicture,
  runsTheBot,
  servesThePlayground,
  solvesADeal,
  temporaryFolder,
} from './installed-checks.ts';

const CHECKS = [solvesADeal, drawsAPicture, servesThePlayground, runsTheBot];
const env = cleanEnvironment();

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** A repository of the working tree as it is now, so that changes are checked before they are committed. */
function snapshot(): string {
  const dir = join(temporaryFolder(), 'repository');
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(dir, file));
  }
  const author = ['-c', 'user.name=check', '-c', 'user.email=check@localhost', '-c', 'commit.gpgsign=false'];
  run(dir, 'git', 'init', '--quiet');
  run(dir, 'git', 'add', '--all');
  run(dir, 'git', ...author, 'commit', '--quiet', '--message', 'Snapshot');
  return dir;
}

function pack(repository: string): string {
  const dir = temporaryFolder();
  run(repository, 'npm', 'pack', '--loglevel=error', '--pack-destination', dir);
  return join(dir, readdirSync(dir).join());
}

const repository = snapshot();
const sources = { tarball: pack(repository), 'Git URL': `git+${pathToFileURL(repository).href}` };

for (const [name, source] of Object.entries(sources)) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  for (const check of CHECKS) {
    await check({ command: [join(cwd, 'node_modules/.bin/patience-bot')], cwd, env });
    console.log(`ok  ${name}: ${check.name}`);
  }
}
