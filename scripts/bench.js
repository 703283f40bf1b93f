// @ts-check
// npm run bench -- [name…] [options for the benchmark]. Each runs alone in a fresh process.
import { ensurePackages, fail, succeeds } from './checkout.js';

const BENCHMARKS = ['solver', 'levels', 'coach', 'puzzles', 'presses', 'render', 'press', 'load'];

const args = process.argv.slice(2);
const firstOption = args.findIndex((arg) => arg.startsWith('-'));
const options = firstOption < 0 ? [] : args.splice(firstOption);
const unknown = args.find((name) => !BENCHMARKS.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". Choose from ${BENCHMARKS.join(', ')}.`);

ensurePackages();
const failed = (args.length > 0 ? args : BENCHMARKS).filter((name) => {
  console.log(`\n== ${name} ==`);
  return !succeeds([process.execPath, '--import', 'tsx', `bench/${name}.ts`, ...options], {
    stdio: 'inherit',
  });
});
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
