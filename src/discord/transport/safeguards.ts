import { ComponentType } from 'discord.js';
import type { Answer, Message } from '../kit/answer.ts';
import { controlName } from '../kit/control.ts';
import type { Answerable } from './requests.ts';

// Which interactions need more than their handler. An ordinary move needs nothing here, and so costs no more.

const INTO_A_DAILY = ['daily', 'enter', 'day'];
const POSTING_A_BOARD = [
  'start',
  'confirm',
  'bottom',
  'lesson',
  'puzzle',
  'next-puzzle',
  'again',
  'join',
  'rematch',
  ...INTO_A_DAILY,
];

const hasMenu = ({ components }: Message): boolean =>
  components.some(
    (row) =>
      row.type === ComponentType.ActionRow &&
      row.components.some(({ type }) => type === ComponentType.StringSelect),
  );

/** Of a board's forms, only one in play has the move menu. */
export const showsPlay = ({ update, replies }: Answer): boolean =>
  (update !== undefined && hasMenu(update)) || replies.some(hasMenu);

/** Names the button, if a double tap on it would post two boards. */
export function postingButton(interaction: Answerable): string | undefined {
  if (!interaction.isButton()) return undefined;
  const { message, customId } = interaction;
  return POSTING_A_BOARD.includes(controlName(customId)) ? `${message.id} ${customId}` : undefined;
}
