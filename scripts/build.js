// @ts-check
// `npm run build`, and what npm runs to pack. `npm run typecheck` is what checks the types.
import { join } from 'node:path';
import { ensurePackages, fail, ROOT } from './checkout.js';
import { compile } from './compile.js';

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

async function build() {
  ensurePackages();
  try {
    await compile();
  } catch (error) {
    const { code = '', message } = /** @type {NodeJS.ErrnoException} */ (error);
    const isReadOnly = ['EACCES', 'EPERM', 'EROFS'].includes(code);
    fail(
      isReadOnly
        ? `Cannot write the compiled program to ${join(ROOT, 'dist')}. Run "npm run build" as the folder's owner, after each upgrade.`
        : `The build failed: ${message}`,
    );
  }
}

const preparing = process.argv.includes('--if-packing');
// npm sets this while it installs a Git clone's own packages; it runs `prepare` again to pack the clone.
if (preparing && process.env._PACOTE_NO_PREPARE_) refuseBrokenGlobalInstall();
else if (!preparing || !isPlainInstall()) await build();
