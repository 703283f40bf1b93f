import { z } from 'zod';
import { type Move, type Press, readMove, writeMove } from '../../engine/index.ts';
import { UnreadableRecord } from '../errors.ts';
import { count } from './format.ts';

/** The fields that casual games and daily attempts share. */
export const progressFields = {
  revision: count,
  /** Presses apart by spaces, their moves by commas, automatic ones after a plus: `d,d w5+3f,1f`. */
  presses: z.string(),
  /** How many presses are on the table; the rest are undone and wait for Redo. */
  cursor: count,
  assisted: z.boolean(),
};

const writeList = (moves: readonly Move[]): string => moves.map(writeMove).join(',');

function writePress({ chosen, automatic }: Press): string {
  return automatic.length === 0 ? writeList(chosen) : `${writeList(chosen)}+${writeList(automatic)}`;
}

export const writePresses = (presses: readonly Press[]): string => presses.map(writePress).join(' ');

function readList(text: string): Move[] {
  return text.split(',').map((word) => {
    const move = readMove(word);
    if (!move) throw new UnreadableRecord('A stored game holds something that is not a move.');
    return move;
  });
}

/** Most presses are one short move. Sharing those spares a long game thousands of objects on every read. */
const shortPresses = new Map<string, Press>();

function readPress(text: string): Press {
  const known = shortPresses.get(text);
  if (known) return known;
  const plus = text.indexOf('+');
  if (plus < 0) {
    const press = { chosen: readList(text), automatic: [] };
    if (text.length <= 2) shortPresses.set(text, press);
    return press;
  }
  return { chosen: readList(text.slice(0, plus)), automatic: readList(text.slice(plus + 1)) };
}

export const readPresses = (text: string): Press[] => (text === '' ? [] : text.split(' ').map(readPress));
