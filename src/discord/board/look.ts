import type { Move } from '../../engine/index.ts';
import type { Board, GameRef, Shown } from '../../play/index.ts';
import type { Panel } from '../controls.ts';
import { type CardWriter, shortCard, spokenCard } from '../wording/cards.ts';

/** What a board's message shows besides the game. None of it is stored. */
export interface Look {
  readonly panel?: Panel;
  /** The menu's page, from 0. */
  readonly page?: number;
  readonly hint?: Move | undefined;
  /** Takes the place of the last move's line. */
  readonly says?: string;
  /** Takes the place of the legend. */
  readonly footnote?: string;
  /** Goes under all the rest. */
  readonly postscript?: string;
  /** Offers a rewind to after this many moves. */
  readonly rewindTo?: number | undefined;
}

export function shownOf({ facts, revision }: Board): Shown {
  const game: GameRef = facts;
  return { game, revision };
}

export const cardWriterOf = ({ settings }: Board): CardWriter =>
  settings.board === 'text' ? spokenCard : shortCard;
