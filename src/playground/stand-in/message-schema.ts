import { z } from 'zod';
import { snowflake, topLevelComponent } from './component-schema.ts';
import { allDiffer, failsWith, NO_REPEATS } from './errors.ts';

const text = (max: number): z.ZodOptional<z.ZodNullable<z.ZodString>> => z.string().max(max).nullish();
const image = z.object({ url: text(2048) }).nullish();

const embed = z.object({
  title: text(256),
  description: text(4096),
  url: text(2048),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(256), url: text(2048), icon_url: text(2048) }).nullish(),
  footer: z.object({ text: text(2048), icon_url: text(2048) }).nullish(),
  image,
  thumbnail: image,
  fields: z
    .array(
      z.object({ name: z.string().max(256), value: z.string().max(1024), inline: z.boolean().nullish() }),
    )
    .max(25)
    .nullish(),
});

const mentionIds = z.array(snowflake).max(100).refine(allDiffer, NO_REPEATS).nullish();

const allowedMentions = z
  .object({
    parse: z
      .array(z.enum(['users', 'roles', 'everyone']))
      .refine(allDiffer, NO_REPEATS)
      .nullish(),
    users: mentionIds,
    roles: mentionIds,
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    failsWith(
      'MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE',
      'parse and a list of the same kind are mutually exclusive',
    ),
  );

const attachment = z.object({
  id: z.union([snowflake, z.int().min(0).transform(String)]),
  filename: z.string().min(1).max(1024).nullish(),
  description: text(1024),
});

/** A new message or an edit. In an edit, a missing field stays as it was and `null` empties it. */
export const messageBody = z.object({
  content: text(2000),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topLevelComponent).max(40).nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  tts: z.boolean().nullish(),
});

export const channelPostBody = messageBody.extend({
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type Embed = z.infer<typeof embed>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof messageBody>;

export function embedTexts({ title, description, author, footer, fields }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((part) => part ?? []);
}
