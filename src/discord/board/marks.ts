import type { Voice } from '../phrasing/cards.ts';

export const HINT_MARK = '★';

/** A label, marked if its press turns a card that Undo could not turn back. */
export const marked = ({ words, isSpoken }: Voice, label: string, isFinal: boolean): string =>
  !isFinal ? label : isSpoken ? words.board.spoken.final({ label }) : `${label}*`;

/** Marks a label or a sentence as the hint. */
export const starred = ({ words, isSpoken }: Voice, label: string): string =>
  isSpoken ? words.board.spoken.hinted({ label }) : `${HINT_MARK} ${label}`;
