import type { Words } from '../../words/index.ts';
import { type Button, button, type Colour } from '../components.ts';

export const puzzleButton = (words: Words): Button =>
  button(words.puzzle.buttons.own, { type: 'puzzle' }, 'green');

export const nextPuzzleButton = (
  words: Words,
  { player, number }: { player: string; number: number },
  colour: Colour = 'green',
): Button => button(words.puzzle.buttons.next, { type: 'next-puzzle', player, number }, colour);
