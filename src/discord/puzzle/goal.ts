import type { Pursuit } from '../../play/index.ts';
import type { Voice } from '../phrasing/cards.ts';

/** The goal and the moves left for it, or that they have run out. */
export function goalText({ words: { puzzle }, nameOf }: Voice, { goal, par, left, state }: Pursuit): string {
  const card = nameOf(goal);
  if (state === 'failed') return puzzle.failed({ card });
  return (left === par ? puzzle.goal : puzzle.left)({ card, moves: left });
}
