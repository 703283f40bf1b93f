import { randomUUID } from 'node:crypto';
import type { InternalRequest, RawFile, REST } from 'discord.js';

/* eslint-disable no-restricted-syntax -- HTTP headers */
/** Names go unescaped: all of them are ours. */
function asMultipart(request: InternalRequest, files: readonly RawFile[]): InternalRequest {
  const boundary = randomUUID();
  const head = (field: string): string => `--${boundary}\r\nContent-Disposition: form-data; name="${field}"`;
  const parts = files.flatMap(({ name, data }, at) => {
    const type = name.endsWith('.png') ? 'image/png' : 'application/octet-stream';
    return [`${head(`files[${at}]`)}; filename="${name}"\r\nContent-Type: ${type}\r\n\r\n`, data, '\r\n'];
  });
  parts.push(`${head('payload_json')}\r\n\r\n${JSON.stringify(request.body)}\r\n--${boundary}--\r\n`);
  return {
    ...request,
    files: undefined,
    passThroughBody: true,
    headers: { ...request.headers, 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    body: Buffer.concat(parts.map((part) => (part instanceof Uint8Array ? part : Buffer.from(String(part))))),
  };
}
/* eslint-enable no-restricted-syntax */

/**
 * The library copies each file into a Blob, which only a full garbage collection frees, and streams it piece
 * by piece. One buffer makes a press about a tenth cheaper.
 */
export function uploadInOnePiece(rest: REST): void {
  const send = rest.request.bind(rest);
  rest.request = (request) => send(request.files?.length ? asMultipart(request, request.files) : request);
}
