import type { ModeName } from '../../play/index.ts';
import {
  count,
  date,
  gameId,
  kind,
  move,
  oneOf,
  type Shape,
  snowflake,
  source,
  tagged,
  type Tagged,
} from '../control-fields.ts';

const game = tagged('mode', '.', {
  casual: { player: snowflake, id: gameId },
  puzzle: { player: snowflake },
  lesson: { player: snowflake, kind, step: count },
  daily: { player: snowflake, server: snowflake, date, kind },
  'daily-puzzle': { player: snowflake, server: snowflake, date },
  race: { player: snowflake, server: snowflake, race: gameId, kind },
} satisfies Record<ModeName, Shape>);

const action = tagged('type', '.', {
  move: { move },
  rewind: { moves: count },
  skip: {},
  'all-home': {},
  finish: {},
  undo: {},
  redo: {},
  'redo-all': {},
  restart: {},
  quit: {},
});

const PANELS = {
  table: {},
  select: { from: source },
  more: {},
  seen: {},
  ask: { question: oneOf(['restart', 'new-deal', 'quit']) },
};

export type Panel = Tagged<'type', typeof PANELS>;
export type Question = Extract<Panel, { type: 'ask' }>['question'];

/** A game, and the revision of it that the control's message shows. */
export const shown = { game, revision: count };

export const BOARD_CONTROLS = {
  act: { ...shown, action },
  /** The Hint button's second press. The hinted card's button already has the `act` id. */
  follow: { ...shown, move },
  menu: shown,
  show: { ...shown, panel: tagged('type', '.', PANELS) },
  seen: shown,
  bottom: shown,
};
