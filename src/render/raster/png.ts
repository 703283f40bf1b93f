import { crc32, deflateSync } from 'node:zlib';
import type { Palette } from './palette.ts';
import type { Sheet } from './sprite.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
/** The last of zlib's quick levels. One chunk holds a whole picture, so nothing is joined. */
const COMPRESSION = { level: 3, chunkSize: 64 * 1024 };

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

/** Rows go unfiltered: differences between palette indices mean nothing. */
export function encodePng({ width, height, rows }: Sheet, palette: Palette): Buffer {
  const header = [uint32(width), uint32(height), Buffer.from([BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0])];
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat(header)),
    ...chunk('PLTE', palette.bytes),
    ...chunk('IDAT', deflateSync(rows, COMPRESSION)),
    ...chunk('IEND', Buffer.from([])),
  ]);
}
