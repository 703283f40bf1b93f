import type { TestProject } from 'vitest/node';
import { compile } from '../../scripts/compile.js';

export default async function compileFirst(project: TestProject) {
  project.onTestsRerun(compile);
  await compile();
}
