import { isCard } from './cards.ts';
import { DRAW, type Move } from './moves.ts';
import type { Place, Source } from './position.ts';

const NAMED_PLACES = { w: 'waste', r: 'reserve', f: 'foundation' } as const;

export const writePlace = (place: Place): string =>
  typeof place === 'number' ? `${place + 1}` : place.charAt(0);

/** A place for a message to select on: its name, or a pile's number. */
export const placeKey = (place: Place): string => (typeof place === 'number' ? `${place + 1}` : place);

function readPlace(text: string): Place | undefined {
  if (text === 'w' || text === 'r' || text === 'f') return NAMED_PLACES[text];
  return text.length === 1 && text >= '1' && text <= '8' ? Number(text) - 1 : undefined;
}

export function readSource(text: string): Source | undefined {
  const place = readPlace(text);
  return place === 'foundation' ? undefined : place;
}

/** `d` draws; other moves are source then destination (`3f`, `w5`); a take-back names its card (`f9H3`). */
export function writeMove(move: Move): string {
  if (move.type === 'draw') return 'd';
  return (move.type === 'move' ? writePlace(move.from) : `f${move.card}`) + writePlace(move.to);
}

export const writeMoves = (moves: readonly Move[]): string => moves.map(writeMove).join(' ');

/** Reads any letter case, and `10` for `T`. Undefined if the text is not notation. */
export function readMove(typed: string): Move | undefined {
  const text = typed.trim().toLowerCase();
  if (text === 'd') return DRAW;
  const to = readPlace(text.slice(-1));
  if (to === undefined) return undefined;
  if (text.startsWith('f')) {
    const card = text.slice(1, -1).replace('10', 't').toUpperCase();
    return isCard(card) ? { type: 'take-back', card, to } : undefined;
  }
  const from = readSource(text.slice(0, -1));
  return from === undefined ? undefined : { type: 'move', from, to };
}

/** Reads moves separated by white space, and throws on the first that is not notation. */
export function readMoves(text: string): Move[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    const move = readMove(word);
    if (!move) throw new SyntaxError(`"${word}" is not a move. Moves look like d, 3f, w5, 2r or f9H3.`);
    return move;
  });
}
