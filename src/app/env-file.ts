import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import dotenv from 'dotenv';

export interface EnvFile {
  readonly text: string;
  readonly values: Readonly<Record<string, string>>;
  readonly problem?: string;
}

/** What Notepad, TextEdit and Explorer turn the name `.env` into. */
const MISNAMED = ['.env.txt', 'env.txt', '.env.rtf', 'env'];
const NONE: EnvFile = { text: '', values: {} };

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** The `.env` in a folder. Having none is no problem. */
export function readEnvFile(dir: string): EnvFile {
  const path = join(dir, '.env');
  try {
    if (isFile(path)) {
      const text = legacyHookDecode(readFileSync(path), 'utf-8');
      return { text, values: dotenv.parse(text) };
    }
    const misnamed = MISNAMED.find((name) => isFile(join(dir, name)));
    // Not read as it is: Git ignores only `.env`, so the token could get committed.
    return misnamed
      ? { ...NONE, problem: `There is a file ${misnamed} but no .env. Rename it to .env.` }
      : NONE;
  } catch (error) {
    return { ...NONE, problem: `.env cannot be read: ${(error as Error).message}` };
  }
}
