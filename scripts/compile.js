// @ts-check
// Compiles the source to dist/, in its own layout, for the package, for `npm start` and for the tests alike.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ROOT } from './checkout.js';

const DIST = join(ROOT, 'dist');
const COPIED = /(?<!tsconfig)\.(json|html|css|svg)$/;
/** A relative import as esbuild prints it, up to its `.ts`. */
const RELATIVE_IMPORT = /((?:from |import |import\(\s*(?:\/\*.*\*\/\s*)?)["`]\.\.?\/[^"`]*)\.ts(?=["`])/g;

/** @param {string} folder */
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => !basename(name).startsWith('.'))
    .map((name) => join(folder, name))
    .filter((path) => fs.statSync(path, { throwIfNoEntry: false })?.isFile());

/** @returns {Promise<Map<string, string>>} The text of every file that belongs in dist/, by its path. */
async function outputs() {
  const { build } = await import('esbuild');
  const sources = ['src', 'commands'].flatMap((folder) => filesIn(join(ROOT, folder)));
  const { outputFiles } = await build({
    entryPoints: [...sources.filter((path) => path.endsWith('.ts')), join(ROOT, 'scripts/install-redis.ts')],
    outbase: ROOT,
    outdir: DIST,
    target: 'node20.19',
    charset: 'utf8',
    sourcemap: true,
    sourcesContent: false,
    logLevel: 'silent',
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, text }) => [path, text.replace(RELATIVE_IMPORT, '$1.js')]));
  for (const path of sources.filter((each) => COPIED.test(each)))
    files.set(join(DIST, path.slice(ROOT.length)), fs.readFileSync(path, 'utf8'));
  return files;
}

/**
 * Compiles everything every time, so nothing is ever stale. Only what differs is written, and each file at a
 * stroke, because another process may be running from dist/ or compiling too.
 */
export async function compile() {
  const files = await outputs();
  for (const [path, text] of files) {
    if (fs.existsSync(path) && fs.readFileSync(path, 'utf8') === text) continue;
    const draft = `${path}.${process.pid}.draft`;
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    fs.renameSync(draft, path);
  }
  for (const path of filesIn(DIST))
    if (!files.has(path) && !path.endsWith('.draft')) fs.rmSync(path, { force: true });
}
