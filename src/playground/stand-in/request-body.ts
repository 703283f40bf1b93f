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
  if (type.startsWith('application/json')) return { json: parseJson(bytes.toString()), uploads: [] };
  if (!type.startsWith('multipart/form-data')) throw httpError(400, 'Bad Request');
  return readForm(bytes, type);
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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw apiError(50109);
  }
}

async function readForm(bytes: Buffer, type: string): Promise<RequestBody> {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- for holding a whole body in memory, and ours has a limit
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData().catch(() => {
    throw httpError(400, 'Bad Request');
  });
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    const id = /^files\[(\d+)\]$/.exec(field)?.[1] ?? String(uploads.length);
    uploads.push({ id, name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
  }
  const payload = form.get('payload_json');
  return { json: typeof payload === 'string' ? parseJson(payload) : {}, uploads };
}
