import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import {
  type History,
  historyOf,
  IllegalMove,
  type Move,
  type Position,
  type Press,
  readMove,
  writeMove,
} from '../../engine/index.ts';
import { UnreadableRecord } from '../errors.ts';
import { count } from './format.ts';

/** The fields that the games of every mode share. */
export const progressFields = {
  revision: count,
  /** Presses apart by spaces, their moves by commas, automatic ones after a plus: `d,d w5+3f,1f`. */
  presses: z.string(),
  /** How many presses are on the table; the rest are undone and wait for Redo. */
  cursor: count,
  assisted: z.boolean(),
  /** What a long search for a way on made of the position at the cursor. */
  searched: z.enum(['way-on', 'dead-end', 'no-way-found']).optional(),
  /** The move that was advised for the position at the cursor. */
  advised: z.string().optional(),
};

export type StoredProgress = z.infer<z.ZodObject<typeof progressFields>>;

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

function parsePress(text: string): Press {
  const [chosen = '', automatic] = text.split(/\+(.*)/);
  return { chosen: readList(chosen), automatic: automatic === undefined ? [] : readList(automatic) };
}

/** Most presses are one short move. Sharing those spares a long game thousands of objects on every read. */
const shortPresses = new LRUCache<string, Press>({ max: 256, memoMethod: parsePress });

const readPress = (text: string): Press => (text.length <= 2 ? shortPresses.memo(text) : parsePress(text));

export const readPresses = (text: string): Press[] => (text === '' ? [] : text.split(' ').map(readPress));

export function readHistory(start: Position, { presses, cursor }: StoredProgress): History {
  const made = readPresses(presses);
  if (cursor > made.length) throw new UnreadableRecord('A stored game is missing some of its moves.');
  try {
    return historyOf(start, made, cursor);
  } catch (error) {
    // Not the error's own message: a move can name a card of a secret deal.
    throw error instanceof IllegalMove ? new UnreadableRecord('A stored game holds an illegal move.') : error;
  }
}

export function writeProgress(progress: {
  history: History;
  revision: number;
  assisted: boolean;
  searched?: StoredProgress['searched'];
  advised?: StoredProgress['advised'];
}): StoredProgress {
  const { history, revision, assisted, searched, advised } = progress;
  return {
    revision,
    presses: writePresses(history.presses),
    cursor: history.cursor,
    assisted,
    searched,
    advised,
  };
}
