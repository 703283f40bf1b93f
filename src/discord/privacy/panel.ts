import { ComponentType } from 'discord.js';
import { KEPT_DAYS } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { type Answer, inPlace, type Message, privately, textMessage } from '../answer.ts';
import { type Button, button, type Colour, row } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { sentences } from '../markup.ts';
import type { Visit } from '../visit.ts';
import { exportFile } from './export-file.ts';

type Step = ControlOf<'privacy'>['step'];

const stepButton = (words: Words, step: Step, colour: Colour): Button =>
  button(words.privacy.buttons[step], { type: 'privacy', step }, colour);

const policy = (words: Words): Message =>
  textMessage(
    sentences(words.privacy.policy(KEPT_DAYS), words.privacy.marker),
    row(stepButton(words, 'export', 'blue')),
    row(stepButton(words, 'ask', 'red')),
  );

export const showPrivacy = ({ words }: Visit): Answer => privately(policy(words));

async function exported({ play, player, words }: Visit): Promise<Message> {
  const file = await exportFile(play.players.exportData(player, words.privacy.withheld));
  if (!file) return textMessage(words.privacy.tooLarge);
  const download = { type: ComponentType.File, file: { url: `attachment://${file.name}` } } as const;
  return { ...textMessage(words.privacy.exported, download), files: [file] };
}

export async function privacyStep(visit: Visit, next: Step): Promise<Answer> {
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
