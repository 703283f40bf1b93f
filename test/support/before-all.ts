import type { TestProject } from 'vitest/node';
import { compile } from '../../scripts/compile.js';

/** What finds programs, folders and the terminal, and what the tests and their runner read themselves. */
const KEPT =
  /^(PATH|HOME|TMPDIR|(DY)?LD_LIBRARY_PATH|TERM|(NO|FORCE)_COLOR|CI|GITHUB_ACTIONS|NODE_(ENV|OPTIONS)|VITEST.*|TEST|CHROMIUM|UPDATE_GOLDENS|CRAWL_(SEED|STEPS))$/;

/** Runs once, before the workers start. They see none of this machine's settings, proxies, language or zone. */
export default async function beforeAll(project: TestProject) {
  for (const name of Object.keys(process.env))
    if (!KEPT.test(name)) Reflect.deleteProperty(process.env, name);
  project.onTestsRerun(compile);
  await compile();
}
