import { shortCard, type Voice, voiceOf } from '../discord/kit/voice.ts';
import { english } from '../words/index.ts';

/** Without the mark that keeps a phone from drawing a suit as an emoji: it would trip up `grep` and columns. */
export const TERMINAL_VOICE: Voice = {
  ...voiceOf(english),
  nameOf: (card) => shortCard(card).replace('\uFE0E', ''),
};
