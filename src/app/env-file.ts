import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export interface EnvFile {
  readonly values: Readonly<Record<string, string>>;
  /** These name lines by number only, because any line may hold a secret. */
  readonly problems: readonly string[];
}

/** What Notepad, TextEdit and Explorer turn the name `.env` into. */
const MISNAMED = ['.env.txt', 'env.txt', '.env.rtf', 'env'];

// A value in quotes, or up to a # that follows a space. dotenv and `util.parseEnv` would cut a password
// at any #, and find a line break in "C:\new".
const SETTING =
  /^(?:export\s+|set\s+|\$env:)?(?<name>[\w.-]+)(?:\s*=|:(?=\s))(?:\s*(["'`])(?<quoted>(?:(?!\2).)*)\2|(?<bare>.*?))(?:\s+#.*)?$/i;

// Detectors guess from letter counts, and take UTF-8 with one accent under an English comment for Latin-1.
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

const refused = (problem: string): EnvFile => ({ values: {}, problems: [problem] });

function parseEnvFile(text: string): EnvFile {
  if (text.startsWith('{\\rtf')) return refused('.env is saved as rich text. Save it as plain text.');
  const values: Record<string, string> = {};
  const problems: string[] = [];
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const { name, quoted, bare = '' } = SETTING.exec(line.trim())?.groups ?? {};
    const value = quoted ?? bare.trim();
    if (!name) problems.push(`Line ${index + 1} of .env is not NAME=value. Fix it, or start it with #.`);
    // A blank left over from .env.example does not erase the value pasted above it.
    else if (value) values[name.toUpperCase()] = value;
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
