import { readFile } from 'node:fs/promises';

const PAGE = new URL('../page/', import.meta.url);
const FROM_SOURCE = import.meta.url.endsWith('.ts');
const TYPES: Readonly<Record<string, string>> = {
  html: 'text/html; charset=utf-8',
  css: 'text/css; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  svg: 'image/svg+xml',
};

export interface Asset {
  readonly type: string;
  readonly body: string | Buffer;
}

/** One of the page's own files. The pattern admits no folder, so nothing else can be read. */
export async function pageAsset(path: string): Promise<Asset | undefined> {
  const [, name, extension = ''] = /^\/([a-z-]+)\.([a-z]+)$/.exec(path === '/' ? '/index.html' : path) ?? [];
  const type = Object.hasOwn(TYPES, extension) ? TYPES[extension] : undefined;
  if (!name || !type) return undefined;
  try {
    const transpile = FROM_SOURCE && extension === 'js';
    const text = await readFile(new URL(`${name}.${transpile ? 'ts' : extension}`, PAGE), 'utf8');
    return { type, body: transpile ? await toJavaScript(text) : text };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

// Only a checkout has esbuild. The package holds the page already compiled.
async function toJavaScript(source: string): Promise<string> {
  const { transform } = await import('esbuild');
  const { code } = await transform(source, { loader: 'ts' });
  return code.replace(/(from "\.\/[a-z-]+)\.ts"/g, '$1.js"');
}
