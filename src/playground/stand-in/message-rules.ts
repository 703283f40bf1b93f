// The rules that span a whole message, checked on the result of a write and not on the request alone.
import { MessageFlags } from 'discord.js';
import { attachmentNamed, type Attachment } from './attachments.ts';
import { flatten, picturesOf, type PlacedComponent } from './component-schema.ts';
import { apiError, httpError, invalidField } from './errors.ts';
import { hasFlag, wordsOf, type Contents } from './message.ts';
import { embedTexts, type MessageBody } from './message-schema.ts';

const V2 = MessageFlags.IsComponentsV2;
const SETTABLE_FLAGS = V2 | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;
const MAX_LEGACY_ROWS = 5;
const MAX_EMBED_TEXT = 6000;
const MAX_V2_COMPONENTS = 40;
const MAX_V2_TEXT = 4000;
/** Not documented: it is reported as "about 10 KB". */
const MAX_UTF8_BYTES = 10_000;

/** Applies a request to a message's contents, or throws Discord's error. */
export function contentsAfter(before: Contents, body: MessageBody, files: readonly Attachment[]): Contents {
  const requested = (body.flags ?? before.flags) & SETTABLE_FLAGS;
  if (hasFlag(before.flags, V2) && !hasFlag(requested, V2)) {
    throw invalidField(['flags'], 'MESSAGE_CANNOT_REMOVE_COMPONENTS_V2_FLAG', 'This flag cannot be removed');
  }
  const after: Contents = {
    flags: requested | (before.flags & MessageFlags.Ephemeral),
    content: body.content === undefined ? before.content : (body.content?.trim() ?? ''),
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    components: body.components === undefined ? before.components : (body.components ?? []),
    files,
  };
  const placed = flatten(after.components);
  if (hasFlag(after.flags, V2)) checkV2(after, placed);
  else checkLegacy(after);
  checkIdsDiffer(placed);
  checkFileReferences(placed, files);
  checkBytes(after, placed);
  numberComponents(placed);
  return after;
}

function checkV2({ content, embeds }: Contents, placed: readonly PlacedComponent[]): void {
  if (content !== '' || embeds.length > 0) {
    const field = content === '' ? 'embeds' : 'content';
    const message = `The '${field}' field cannot be used with the IS_COMPONENTS_V2 flag`;
    throw invalidField([field], 'MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2', message);
  }
  if (placed.length === 0) throw apiError(50006);
  if (placed.length > MAX_V2_COMPONENTS) {
    const message = `A message holds ${MAX_V2_COMPONENTS} components, not ${placed.length}`;
    throw invalidField(['components'], 'COMPONENT_MAX_TOTAL_COMPONENTS_EXCEEDED', message);
  }
  const length = placed.reduce(
    (sum, { component }) => sum + (component.type === 10 ? component.content.length : 0),
    0,
  );
  if (length > MAX_V2_TEXT) {
    const message = `Text displays hold ${MAX_V2_TEXT} characters in all, not ${length}`;
    throw invalidField(['components'], 'COMPONENT_DISPLAYABLE_TEXT_SIZE_EXCEEDED', message);
  }
}

function checkLegacy({ content, embeds, components, files }: Contents): void {
  const misfit = components.findIndex(({ type }) => type !== 1);
  if (misfit >= 0) {
    const message = 'Without the IS_COMPONENTS_V2 flag, only action rows are allowed';
    throw invalidField(['components', misfit], 'UNION_TYPE_CHOICES', message);
  }
  if (components.length > MAX_LEGACY_ROWS) {
    throw invalidField(
      ['components'],
      'BASE_TYPE_MAX_LENGTH',
      `Must be ${MAX_LEGACY_ROWS} or fewer in length.`,
    );
  }
  if (embeds.flatMap(embedTexts).join('').length > MAX_EMBED_TEXT) {
    throw invalidField(
      ['embeds'],
      'MAX_EMBED_SIZE_EXCEEDED',
      `Embeds hold ${MAX_EMBED_TEXT} characters in all`,
    );
  }
  if (content.length + embeds.length + components.length + files.length === 0) throw apiError(50006);
}

function checkBytes(contents: Contents, placed: readonly PlacedComponent[]): void {
  const altTexts = placed.flatMap(({ component }) =>
    picturesOf(component).map(({ description }) => description),
  );
  if (Buffer.byteLength([...wordsOf(contents), ...altTexts].join('')) > MAX_UTF8_BYTES)
    throw httpError(500, 'Internal Server Error');
}

function checkIdsDiffer(placed: readonly PlacedComponent[]): void {
  const seen = new Set<string | number>();
  for (const { component, path } of placed) {
    if ('custom_id' in component && component.custom_id) {
      if (seen.has(component.custom_id)) {
        const message = `The custom id ${component.custom_id} is used twice`;
        throw invalidField([...path, 'custom_id'], 'COMPONENT_CUSTOM_ID_DUPLICATED', message);
      }
      seen.add(component.custom_id);
    }
    if (component.id) {
      if (seen.has(component.id)) {
        throw invalidField(
          [...path, 'id'],
          'COMPONENT_ID_DUPLICATED',
          `The id ${component.id} is used twice`,
        );
      }
      seen.add(component.id);
    }
  }
}

function checkFileReferences(placed: readonly PlacedComponent[], files: readonly Attachment[]): void {
  for (const { component, path } of placed) {
    const media = component.type === 13 ? [component.file] : picturesOf(component).map((item) => item.media);
    const missing = media.find(({ url }) => url.startsWith('attachment://') && !attachmentNamed(files, url));
    if (missing) {
      const message = `The message has no file for ${missing.url}`;
      throw invalidField(path, 'UNFURLED_MEDIA_ITEM_REFERENCED_ATTACHMENT_NOT_FOUND', message);
    }
  }
}

/** Discord gives each component without an id the next free one. */
function numberComponents(placed: readonly PlacedComponent[]): void {
  const taken = new Set(placed.map(({ component }) => component.id));
  let next = 1;
  for (const { component } of placed) {
    if (component.id) continue;
    while (taken.has(next)) next++;
    component.id = next++;
  }
}
