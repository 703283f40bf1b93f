// Compiles to dist/, in the source's own layout. `npm run typecheck` is what checks the types.
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages, fail, ROOT, succeeds } from './checkout.js';

const PAGE = 'src/playground/page';
const PROGRAM = join(ROOT, 'dist/src/cli/main.js');

/**
 * npm runs `prepare` to pack, to install from Git or a folder, and also after a plain install in a
 * checkout. Only that last needs no build, and it may have left the compiler out.
 */
function isPlainInstall() {
  const {
    npm_command: command = '',
    npm_config_global: global,
    npm_config_local_prefix: project,
  } = process.env;
  return !['pack', 'publish', 'link'].includes(command) && !global && join(project ?? '', '/') === ROOT;
}

function build() {
  ensurePackages();
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  for (const project of ['tsconfig.build.json', PAGE]) {
    const options = ['-p', project, '--noEmit', 'false', '--noCheck'];
    if (!succeeds([process.execPath, 'node_modules/typescript/bin/tsc', ...options]))
      fail('The build failed.');
  }
  for (const file of readdirSync(join(ROOT, PAGE), { recursive: true, encoding: 'utf8' })) {
    if (/\.(html|css|svg)$/.test(file)) cpSync(join(ROOT, PAGE, file), join(ROOT, 'dist', PAGE, file));
  }
  writeFileSync(PROGRAM, readFileSync(PROGRAM, 'utf8').replace(/^(#!.*\n)?/, '#!/usr/bin/env node\n'));
  chmodSync(PROGRAM, 0o755);
}

if (!(process.argv.includes('--if-packing') && isPlainInstall())) build();
