import { apiError, invalidField } from './errors.ts';
import type { MessageBody } from './message-schema.ts';
import type { Upload } from './request-body.ts';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_FILES = 10;
const PNG_SIGNATURE = 0x89504e47;

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly description: string | undefined;
  readonly size: number;
  /** Empty when the stand-in was told not to keep files. */
  readonly bytes: Buffer;
  /** Known for a PNG. */
  readonly dimensions: { readonly width: number; readonly height: number } | undefined;
}

/** The file an `attachment://` address names; of several with that name, the newest. */
export function attachmentNamed(files: readonly Attachment[], url: string): Attachment | undefined {
  return files.findLast((file) => `attachment://${file.name}` === url);
}

/** The files a message has after a write. Without a list, the old ones stay and uploads pile up. */
export function filesAfter(
  existing: readonly Attachment[],
  listed: MessageBody['attachments'],
  uploads: readonly Upload[],
  newId: () => string,
): Attachment[] {
  if (uploads.some(({ bytes }) => bytes.length > MAX_FILE_BYTES)) throw apiError(40005);
  const unknown =
    listed?.findIndex(({ id }) => ![...existing, ...uploads].some((file) => file.id === id)) ?? -1;
  if (unknown >= 0)
    throw invalidField(['attachments', unknown], 'ATTACHMENT_NOT_FOUND', 'Attachment data not found');

  const entryFor = (id: string) => listed?.find((entry) => entry.id === id);
  const kept = listed === undefined ? existing : existing.filter(({ id }) => entryFor(id));
  const added = uploads.map(({ id, name, bytes }) => ({
    id: newId(),
    // Discord tidies file names, after which an odd one no longer matches its reference.
    name: (entryFor(id)?.filename ?? name).replace(/[^\w.-]/g, '_'),
    description: entryFor(id)?.description ?? undefined,
    size: bytes.length,
    bytes,
    dimensions: pngDimensions(bytes),
  }));
  if (kept.length + added.length > MAX_FILES) {
    throw invalidField(['attachments'], 'BASE_TYPE_MAX_LENGTH', `Must be ${MAX_FILES} or fewer in length.`);
  }
  return [...kept, ...added];
}

function pngDimensions(bytes: Buffer): Attachment['dimensions'] {
  if (bytes.length < 24 || bytes.readUInt32BE(0) !== PNG_SIGNATURE) return undefined;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}
