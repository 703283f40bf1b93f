import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import type { Upload } from '../answer.ts';

/** Under Discord's 10 MiB. */
const LARGEST_FILE = 9_000_000;

/** JSON as a file: plain if Discord will take that, or else compressed. Undefined if even that is too large. */
export async function exportFile(
  json: AsyncIterable<string>,
  largest = LARGEST_FILE,
): Promise<Upload | undefined> {
  const gzip = createGzip();
  const [packed] = await Promise.all([buffer(gzip), pipeline(json, gzip)]);
  if (gzip.bytesWritten <= largest)
    return { name: 'patience-data.json', attachment: await promisify(gunzip)(packed) };
  return packed.length <= largest ? { name: 'patience-data.json.gz', attachment: packed } : undefined;
}
