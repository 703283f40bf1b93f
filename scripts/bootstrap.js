// @ts-check
// `npm start`, `npm test`, `npm run cli` and `node .`: installs what a fresh clone lacks, compiles, then runs.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fail, readJson, ROOT, succeeds } from './checkout.js';

const given = process.argv.slice(2);
// `node .` names no task: alone it starts the bot, and any arguments are the program's.
const namesTask = ['start', 'test', 'cli'].includes(given[0] ?? '');
const [task, ...args] = namesTask ? given : [given.length > 0 ? 'cli' : 'start', ...given];

function checkNode() {
  const { engines } = /** @type {{ engines: { node: string } }} */ (readJson('package.json'));
  const oldest = engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    fail(`Patience needs Node ${oldest} or later, and this is ${process.version}. See https://nodejs.org.`);
  }
}

/**
 * @param {string} path From the checkout's root.
 * @returns {Promise<unknown>}
 */
const load = (path) => import(pathToFileURL(join(ROOT, path)).href);

/**
 * In this process, so that signals reach the program and its exit code is ours.
 * @param {string} path
 * @param {string[]} programArgs
 */
async function run(path, programArgs) {
  process.argv = [process.execPath, join(ROOT, path), ...programArgs];
  await load(path);
}

checkNode();
// In a process of its own, so that the bot holds none of the compiler's memory. It says why if it fails.
if (!succeeds([process.execPath, 'scripts/build.js'])) process.exit(1);

if (task === 'start' || task === 'test') {
  const { ensureRedis, thisUser } = /** @type {typeof import('./install-redis.ts')} */ (
    await load('dist/scripts/install-redis.js')
  );
  const problem = await ensureRedis(task, ROOT, thisUser());
  if (problem) fail(problem);
}

// Soak tests run only when their path is given.
const projects = args.some((arg) => /^(\.\/)?test\//.test(arg)) ? [] : ['--project=!soak'];
if (task === 'test') await run('node_modules/vitest/vitest.mjs', ['run', ...projects, ...args]);
else await run('dist/src/cli/main.js', args);
