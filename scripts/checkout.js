// @ts-check
// Runs before any package is installed, so it is plain JavaScript and imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Whether the command succeeded. It prints to standard error, since standard output is the program's.
 * @param {readonly [string, ...string[]]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds([program, ...args], options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ['inherit', 2, 2], ...options });
  if (error) console.error(error.message);
  return status === 0;
}

/**
 * @param {string} path From the checkout's root.
 * @returns {unknown}
 */
export function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} LockFile */

/** @param {string} lockFile */
function packagesIn(lockFile) {
  return existsSync(join(ROOT, lockFile)) ? /** @type {LockFile} */ (readJson(lockFile)).packages : {};
}

function packagesAreCurrent() {
  // npm writes this record last, so an install that was cut short does not count.
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) => {
    if (path === '' || (optional && !installed[path])) return true;
    return installed[path]?.version === version && existsSync(join(ROOT, path));
  });
}

/** Installs the locked npm packages if any is missing or at another version. */
export function ensurePackages() {
  if (packagesAreCurrent()) return;
  console.error('Installing the npm packages…');
  // The npm that started us passes on its own settings, such as --silent, --global or --dry-run.
  const ours = ['--include=dev', '--global=false', '--dry-run=false', '--loglevel=error', '--prefix', ROOT];
  const args = ['install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund', ...ours];
  // On Windows `npm` is a batch file, which only a shell can start; its script needs none.
  const script = process.env.npm_execpath;
  const installed = script?.endsWith('npm-cli.js')
    ? succeeds([process.execPath, script, ...args])
    : succeeds(['npm', ...args]);
  if (!installed) fail('The npm packages could not be installed. Fix the error above and try again.');
}
