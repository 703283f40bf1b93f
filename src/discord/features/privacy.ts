import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { ComponentType } from 'discord.js';
import { KEPT_DAYS } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Answer, inPlace, type Message, privately, textMessage, type Upload } from '../kit/answer.ts';
import { type Button, type Colour, row } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { oneOf } from '../kit/fields.ts';
import { relativeTime, sentences } from '../kit/markup.ts';
import type { Visit } from '../kit/visit.ts';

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

const STEPS = ['show', 'export', 'ask', 'erase'] as const;
type Step = (typeof STEPS)[number];

const privacy = control(
  'privacy',
  { step: oneOf(STEPS) },
  { run: (visit, { step }): Promise<Answer> => privacyStep(visit, step) },
);

const stepButton = (words: Words, step: Step, colour: Colour): Button =>
  privacy.button(words.privacy.buttons[step], { step }, colour);

const policy = (words: Words): Message =>
  textMessage(
    sentences(words.privacy.policy(KEPT_DAYS), words.privacy.marker),
    row(stepButton(words, 'export', 'blue')),
    row(stepButton(words, 'ask', 'red')),
  );

export const showPrivacy = ({ words }: Visit): Answer => privately(policy(words));

async function exported({ play, player, words }: Visit): Promise<Message> {
  const waitUntil = play.players.exportLimit.waitUntil(player);
  if (waitUntil !== undefined) return textMessage(words.privacy.tooOften({ when: relativeTime(waitUntil) }));
  const withheld = (time?: string): string =>
    time ? words.privacy.withheld({ time }) : words.privacy.solutionWithheld;
  const file = await exportFile(play.players.exportData(player, withheld));
  if (!file) return textMessage(words.privacy.tooLarge);
  const download = { type: ComponentType.File, file: { url: `attachment://${file.name}` } } as const;
  return { ...textMessage(words.privacy.exported, download), files: [file] };
}

async function privacyStep(visit: Visit, next: Step): Promise<Answer> {
  const { words } = visit;
  const told = words.privacy;
  switch (next) {
    case 'show':
      return inPlace(policy(words));
    case 'export':
      return privately(await exported(visit));
    case 'ask':
      return inPlace(
        textMessage(
          sentences(told.asks, told.marker),
          row(stepButton(words, 'erase', 'red')),
          // Where Delete was, so that a second tap keeps everything.
          row(stepButton(words, 'show', 'blue')),
        ),
      );
    case 'erase':
      await visit.play.players.eraseData(visit.player);
      return inPlace(textMessage(sentences(told.deleted, told.marker)));
  }
}

export const privacyFeature: Feature = { controls: [privacy] };
