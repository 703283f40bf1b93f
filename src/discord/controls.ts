import { LEVEL_CHOICES, PERIODS } from '../play/index.ts';
import { DECKS } from '../render/index.ts';
import {
  count,
  date,
  deal,
  either,
  flag,
  gameId,
  kind,
  move,
  oneOf,
  optional,
  snowflake,
  source,
  tagged,
  type Tagged,
  wholeNumber,
} from './control-fields.ts';

// Buttons outlive releases. Add shapes freely, but never change or reorder one that has been posted.

const VERSION = '1:';

const game = tagged('mode', '.', {
  casual: { player: snowflake, id: gameId },
  daily: { player: snowflake, server: snowflake, date, kind },
});

const action = tagged('type', '.', {
  move: { move },
  rewind: { moves: count },
  skip: {},
  finish: {},
  undo: {},
  redo: {},
  restart: {},
  quit: {},
});

const PANELS = {
  table: {},
  select: { from: source },
  more: {},
  ask: { question: oneOf(['restart', 'new-deal', 'quit']) },
};

const request = tagged('type', '.', {
  usual: {},
  level: { level: oneOf(LEVEL_CHOICES) },
  number: { deal },
  challenge: { deal, player: snowflake, id: gameId },
  retry: { id: gameId, moves: count },
  practice: { server: snowflake, date, moves: count },
});

/** `same` keeps a private message's next game private; `usual` goes by the player's setting. */
const VISIBILITIES = ['usual', 'same', 'private', 'public'] as const;
const visibility = oneOf(VISIBILITIES);

const preference = tagged('name', '.', {
  autoplay: { value: flag },
  private: { value: flag },
  deck: { value: oneOf(DECKS) },
  board: { value: oneOf(['picture', 'text']) },
});

const shown = { game, revision: count };

/** Controls that only a board's own player may use. */
const ON_BOARDS = {
  act: { ...shown, action },
  /** The Hint button's second press. The hinted card's button already has the `act` id. */
  follow: { ...shown, move },
  menu: shown,
  show: { ...shown, panel: tagged('type', '.', PANELS) },
  hint: shown,
  winnable: shown,
  review: shown,
  seen: shown,
  bottom: shown,
  redeal: shown,
};

const ELSEWHERE = {
  start: { kind, request, visibility },
  /** An answer to "you have a game in progress". */
  confirm: { kind, request, visibility, replacing: optional(gameId) },
  rules: { kind, inPlace: flag },
  prefer: { preference },
  daily: { kind },
  day: { kind, date },
  line: { kind, date },
  /** With a `player`, it turns the page in place for them. */
  leaders: {
    kind: optional(kind),
    period: either(oneOf(PERIODS), date),
    page: count,
    player: optional(snowflake),
  },
  period: { kind, player: snowflake },
  strikes: { kind, date, page: count, inPlace: flag },
  strike: { kind, date, player: snowflake, sure: flag },
  toggle: { name: oneOf(['dailyPost', 'resultCards', 'publicBoards', 'role']), on: flag },
  /** A menu of suggested zones, with the rest of the command that they were suggested for. */
  zone: {
    channel: optional(snowflake),
    role: optional(snowflake),
    hour: optional(wholeNumber((hour) => hour < 24)),
  },
  privacy: { step: oneOf(['show', 'export', 'ask', 'erase']) },
};

export type BoardControl = Tagged<'type', typeof ON_BOARDS>;
export type Control = BoardControl | Tagged<'type', typeof ELSEWHERE>;
export type ControlOf<Type extends Control['type']> = Extract<Control, { type: Type }>;
export type Panel = Tagged<'type', typeof PANELS>;
export type Visibility = (typeof VISIBILITIES)[number];

const control = tagged('type', ':', { ...ON_BOARDS, ...ELSEWHERE });

export const writeControl = (value: Control): string => VERSION + control.write(value);

/** Undefined for an id that we did not write. What it says must still be checked against the store. */
export function readControl(id: string): Control | undefined {
  return id.startsWith(VERSION) ? control.read(id.slice(VERSION.length)) : undefined;
}
