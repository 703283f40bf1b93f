import type { View } from '../../engine/index.ts';
import type { Settings } from '../../play/index.ts';
import { type Deck, renderCardsSeen, renderTable, type Scene } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import type { Message } from '../kit/answer.ts';
import { picture, text } from '../kit/components.ts';
import { altText, cardsToCome, textTable } from './phrasing/table.ts';

const FILE = 'board.png';

/** Something to show: as a picture with its description, or on the text board in words. */
export interface Illustration {
  readonly draw: (deck: Deck) => Buffer;
  readonly describe: () => string;
  readonly tell: () => string;
}

export const tableOf = (words: Words, scene: Scene): Illustration => ({
  draw: (deck) => renderTable({ ...scene, deck }, words),
  describe: () => altText(words, scene.view, scene.goal),
  tell: () => textTable(words, scene.view),
});

export const cardsSeenOf = (words: Words, view: View): Illustration => ({
  draw: (deck) => renderCardsSeen({ view, deck }, words),
  describe: () => cardsToCome(words, view),
  tell: () => `${textTable(words, view)}\n${cardsToCome(words, view)}`,
});

/** A heading and an illustration, with anything else under it. A table in words is long, so it goes first. */
export function illustrated(
  settings: Settings,
  heading: string,
  shown: Illustration,
  below: Message['components'],
): Message {
  if (settings.board === 'text') return { components: [text(shown.tell()), text(heading), ...below] };
  return {
    components: [text(heading), picture(FILE, shown.describe()), ...below],
    files: [{ name: FILE, attachment: shown.draw(settings.deck) }],
  };
}
