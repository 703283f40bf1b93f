import type { IncomingMessage } from 'node:http';
import { apiError, httpError } from './errors.ts';

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export interface Upload {
  /** The `n` of `files[n]`, by which `attachments` refers to it. */
  readonly id: string;
  readonly name: string;
  readonly bytes: Buffer;
}

export interface RequestBody {
  readonly json: unknown;
  readonly uploads: readonly Upload[];
}

/** Reads JSON, or a multipart form of `payload_json` and files. */
export async function readBody(request: IncomingMessage): Promise<RequestBody> {
  const bytes = await readBytes(request);
  const type = request.headers['content-type'] ?? '';
  if (bytes.length === 0) return { json: undefined, uploads: [] };
  if (type.startsWith('application/json')) return { json: parseJson(bytes), uploads: [] };
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/.exec(type)?.[1];
  if (!boundary) throw httpError(400);
  return parseMultipart(bytes, boundary);
}

function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
    });
    request.on('end', () =>
      size <= MAX_REQUEST_BYTES ? resolve(Buffer.concat(chunks)) : reject(apiError(40005)),
    );
    request.on('error', reject);
  });
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw apiError(50109);
  }
}

// Slices the buffer in place. `Response.formData()` copies every file, which a load test would mostly measure.
function parseMultipart(bytes: Buffer, boundary: string): RequestBody {
  const delimiter = `\r\n--${boundary}`;
  const uploads: Upload[] = [];
  let json: unknown = {};
  let start = bytes.indexOf(`--${boundary}`) + boundary.length + 2;
  while (bytes.toString('latin1', start, start + 2) !== '--') {
    const headEnd = bytes.indexOf('\r\n\r\n', start);
    const end = bytes.indexOf(delimiter, headEnd + 4);
    if (headEnd < 0 || end < 0) throw httpError(400);
    const head = bytes.toString('utf8', start, headEnd);
    const part = bytes.subarray(headEnd + 4, end);
    const name = /filename="([^"]*)"/.exec(head)?.[1];
    const id = /name="files\[(\d+)\]"/.exec(head)?.[1] ?? String(uploads.length);
    if (name !== undefined) uploads.push({ id, name, bytes: part });
    else if (head.includes('name="payload_json"')) json = parseJson(part);
    start = end + delimiter.length;
  }
  return { json, uploads };
}
