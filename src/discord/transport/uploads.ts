import { randomUUID } from 'node:crypto';
import { DefaultRestOptions, type RESTOptions } from 'discord.js';

/** Names go unescaped: all of them are ours. */
async function partsOf(form: FormData, boundary: string): Promise<Uint8Array[]> {
  const parts: (string | Uint8Array)[] = [];
  for (const [name, value] of form) {
    // eslint-disable-next-line no-restricted-syntax -- an HTTP header
    parts.push(`--${boundary}\r\ncontent-disposition: form-data; name="${name}"`);
    if (typeof value === 'string') parts.push(`\r\n\r\n${value}\r\n`);
    else {
      const bytes = new Uint8Array(await value.arrayBuffer());
      parts.push(`; filename="${value.name}"\r\ncontent-type: ${value.type}\r\n\r\n`, bytes, '\r\n');
    }
  }
  return [...parts, `--${boundary}--\r\n`].map((part) =>
    typeof part === 'string' ? Buffer.from(part) : part,
  );
}

/** The library streams an upload piece by piece, which costs a twentieth of a press more than one write. */
export const requestInOnePiece: RESTOptions['makeRequest'] = async (url, init) => {
  if (!(init.body instanceof FormData)) return DefaultRestOptions.makeRequest(url, init);
  const boundary = randomUUID();
  return DefaultRestOptions.makeRequest(url, {
    ...init,
    headers: { ...(init.headers as object), 'content-type': `multipart/form-data; boundary=${boundary}` },
    body: Buffer.concat(await partsOf(init.body, boundary)),
  });
};
