// Compiles to dist/, in the source's own layout. `npm run typecheck` is what checks the types.
import * as fs from 'node:fs';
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

/** Without the flag, npm links the global package to its temporary clone and then deletes the clone. */
function refuseBrokenGlobalInstall() {
  if (process.env.npm_config_global && !process.env.npm_config_install_links) {
    fail('To install globally from Git, npm needs a flag: npm install --global --install-links <Git URL>');
  }
}

function build() {
  ensurePackages();
  fs.rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  for (const project of ['tsconfig.build.json', PAGE]) {
    const options = ['-p', project, '--noEmit', 'false', '--noCheck'];
    if (!succeeds([process.execPath, 'node_modules/typescript/bin/tsc', ...options]))
      fail('The build failed.');
  }
  for (const file of fs.readdirSync(join(ROOT, PAGE), { recursive: true, encoding: 'utf8' })) {
    if (/\.(html|css|svg)$/.test(file)) fs.cpSync(join(ROOT, PAGE, file), join(ROOT, 'dist', PAGE, file));
  }
  fs.writeFileSync(PROGRAM, fs.readFileSync(PROGRAM, 'utf8').replace(/^(#!.*\n)?/, '#!/usr/bin/env node\n'));
  fs.chmodSync(PROGRAM, 0o755);
}

const preparing = process.argv.includes('--if-packing');
// npm sets this while it installs a Git clone's own packages; it runs `prepare` again to pack the clone.
if (preparing && process.env._PACOTE_NO_PREPARE_) refuseBrokenGlobalInstall();
else if (!preparing || !isPlainInstall()) build();
