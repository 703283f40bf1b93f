import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';

export interface EnvFile {
  readonly values: Readonly<Record<string, string>>;
  /** These name lines by number only, because any line may hold a secret. */
  readonly problems: readonly string[];
}

/** What Notepad, TextEdit and Explorer turn the name `.env` into. */
const MISNAMED = ['.env.txt', 'env.txt', '.env.rtf', 'env'];

// Private-use characters that carry a # or a \ past dotenv, which would cut a password at the
// first and find a line break in "C:\new".
const HASH = '\uE000';
const BACKSLASH = '\uE001';

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xfe || bytes[0] === 0) return 'utf-16be';
  if (bytes[0] === 0xff || bytes[1] === 0) return 'utf-16le';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function decode(bytes: Buffer): string {
  // Without `stream`, some releases of Node read windows-1252 as Latin-1 and lose its curly quotes.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  // Pasting brings invisible characters, and PowerShell's >> adds UTF-16 lines to a UTF-8 file.
  return text.replace(/[\0\u200B-\u200F\u2060\uFEFF]/g, '');
}

function parseLine(line: string): [name: string, value: string] | undefined {
  const shielded = line
    .replace(/^(set\s+|\$env:)/i, '')
    .replace(/(?<=\S)#/g, HASH)
    .replaceAll('\\', BACKSLASH);
  const [entry] = Object.entries(parse(shielded));
  return entry && [entry[0].toUpperCase(), entry[1].replaceAll(HASH, '#').replaceAll(BACKSLASH, '\\')];
}

const refused = (problem: string): EnvFile => ({ values: {}, problems: [problem] });

function parseEnvFile(text: string): EnvFile {
  if (text.startsWith('{\\rtf')) return refused('.env is saved as rich text. Save it as plain text.');
  const values: Record<string, string> = {};
  const problems: string[] = [];
  // Line by line, so that an unclosed quote cannot swallow the settings after it.
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const entry = parseLine(line.trim());
    if (!entry) problems.push(`Line ${index + 1} of .env is not NAME=value. Fix it, or start it with #.`);
    // A blank left over from .env.example does not erase the value pasted above it.
    else if (entry[1]) values[entry[0]] = entry[1];
  }
  return { values, problems };
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** The `.env` in a folder, however it was saved. Having none is no problem. */
export function readEnvFile(dir: string): EnvFile {
  const path = join(dir, '.env');
  try {
    if (isFile(path)) return parseEnvFile(decode(readFileSync(path)));
    const misnamed = MISNAMED.find((name) => isFile(join(dir, name)));
    // Not read as it is: Git ignores only `.env`, so the token could get committed.
    if (misnamed) return refused(`There is a file ${misnamed} but no .env. Rename it to .env.`);
    return { values: {}, problems: [] };
  } catch (error) {
    return refused(`.env cannot be read: ${(error as Error).message}`);
  }
}
