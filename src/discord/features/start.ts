import { type GameKind, type Move, RULES } from '../../engine/index.ts';
import {
  type Board,
  type DealRequest,
  LEVEL_CHOICES,
  type LevelChoice,
  type RacedBy,
  type Start,
  type Unwatchable,
  VISIBILITIES,
  type Visibility,
} from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { gameTitle, progressText } from '../board/captions.ts';
import { answerAction } from '../board/controls.ts';
import { displayOf, presentationOf, shownOf } from '../board/display.ts';
import { postedBoard } from '../board/message.ts';
import { lockedText } from '../board/phrasing/refusals.ts';
import { notOurs } from '../kit/access.ts';
import { type Answer, inPlace, note, textMessage } from '../kit/answer.ts';
import { type Button, button, row } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import {
  count,
  date,
  deal,
  type Field,
  flag,
  gameId,
  kind,
  move,
  oneOf,
  optional,
  snowflake,
  tagged,
} from '../kit/fields.ts';
import type { Overlay } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';

const game = { player: snowflake, id: gameId };
const day = { server: snowflake, date };
const ownOrPar = oneOf(['own', 'par']);

export const racedBy: Field<RacedBy> = {
  write: String,
  read: (text) => ownOrPar.read(text) ?? count.read(text),
};

export const recording = tagged('of', '_', {
  game,
  rival: game,
  win: game,
  table: { server: snowflake, id: gameId },
  'table-win': { server: snowflake, id: gameId },
  attempt: day,
  par: day,
  winner: day,
  'daily-solution': day,
  solution: { player: snowflake, number: count },
  race: { server: snowflake, race: gameId, by: racedBy },
});

/** On posted buttons `hard` is the level now called expert, so today's hard goes by another name. */
const LEVEL_NAMES: Partial<Record<LevelChoice, string>> = { hard: 'tough', expert: 'hard' };
const level: Field<LevelChoice> = {
  write: (value) => LEVEL_NAMES[value] ?? value,
  read: (text) => LEVEL_CHOICES.find((value) => level.write(value) === text),
};

const request = tagged('type', '.', {
  usual: {},
  next: {},
  level: { level },
  number: { deal },
  beat: { deal, ...game, home: count, moves: count, assisted: flag },
  practice: { ...day, moves: count },
  from: { recording, moves: count, better: optional(move) },
});

const asking = { kind, request, visibility: oneOf(VISIBILITIES) };

export const start = control('start', asking, {
  run: (visit, asked) => startGame(visit, asked, asked.visibility),
});

/** An answer to "you have a game in progress". The question's own message takes it, unless it is a public board. */
const confirm = control(
  'confirm',
  { ...asking, replacing: optional(gameId) },
  {
    async run(visit, { kind, request, replacing, visibility }): Promise<Answer> {
      const answer = await startGame(visit, { kind, request, replacing: replacing ?? undefined }, visibility);
      const [reply] = answer.replies;
      if (!reply || !visit.onPrivateMessage) return answer;
      return reply.isPrivate ? inPlace(reply) : inPlace(textMessage(visit.words.casual.below), reply);
    },
  },
);

/** Starts a game that is private if the pressed message is. */
export const starting = (kind: GameKind, request: DealRequest): string =>
  start.id({ kind, request, visibility: 'same' });

export function playButton(
  words: Words,
  kind: GameKind,
  label = words.casual.buttons.play({ game: RULES[kind].name }),
): Button {
  return start.button(label, { kind, request: { type: 'usual' }, visibility: 'usual' }, 'green');
}

/** What a board says when it begins part of the way through a game. */
export function playingOn(words: Words, request: DealRequest): Overlay {
  if (request.type !== 'from') return {};
  const { moves } = request;
  return request.better
    ? { says: words.replay.tryingAgain({ move: moves + 1 }), hint: request.better, better: true }
    : { says: words.replay.practising({ moves }) };
}

/** Why a past game or deal cannot be had. */
export function unavailable(words: Words, why: Unwatchable): Answer {
  if (why.type === 'elsewhere') return notOurs(words);
  if (why.type === 'locked') return note(lockedText(words, why.until));
  return note(why.type === 'gone' ? words.refusals.gone : words.replay.refusals[why.type]);
}

export async function startGame(
  visit: Visit,
  asked: Start,
  wanted: Visibility,
  told: Overlay = {},
): Promise<Answer> {
  const { play, words } = visit;
  // Any question is itself private, so `same` must be settled before it is asked.
  const visibility = wanted !== 'same' ? wanted : visit.onPrivateMessage ? 'private' : 'usual';
  const started = await play.dealer.start(visit, { ...asked, visibility });
  const { kind } = asked;
  const answering = (request: DealRequest, replacing: string | null): string =>
    confirm.id({ kind, request, visibility, replacing });
  switch (started.type) {
    case 'dealt':
    case 'resumed': {
      const overlay = started.type === 'dealt' ? { ...playingOn(words, asked.request), ...told } : {};
      return { replies: [await postedBoard(visit, started.board, visibility, overlay)] };
    }
    case 'in-the-way': {
      const display = displayOf(visit, started.board);
      return note(
        words.casual.inTheWay({ title: gameTitle(display), progress: progressText(display) }),
        row(
          button(words.board.questions['new-deal'].yes, answering(asked.request, started.id), 'red'),
          button(words.board.buttons.keepPlaying, answering({ type: 'usual' }, null), 'blue'),
        ),
      );
    }
    case 'unreadable':
      return note(
        words.casual.unreadable({ game: RULES[kind].name }),
        row(button(words.casual.buttons.newDeal, answering(asked.request, started.id), 'green')),
      );
    default:
      return unavailable(words, started);
  }
}

/** A level that is named becomes the player's own. A random deal has none, so it changes nothing. */
export async function startAtLevel(
  visit: Visit,
  kind: GameKind,
  choice: LevelChoice | 'auto',
  wanted: Visibility,
): Promise<Answer> {
  if (choice !== 'random')
    await visit.play.players.chooseLevel(visit.player, kind, choice === 'auto' ? undefined : choice);
  return startGame(
    visit,
    { kind, request: choice === 'auto' ? { type: 'next' } : { type: 'level', level: choice } },
    wanted,
  );
}

export const startFeature: Feature = { controls: [start, confirm] };

/** The game itself, if it can still be gone back in; otherwise practice from the same point. */
export function tryAgain(
  visit: Visit,
  board: Board,
  moves: number,
  better: Move,
  overlay: Overlay = {},
): Answer | Promise<Answer> {
  const from = presentationOf(visit, board.facts).recording?.(board);
  if (!from) return notOurs(visit.words);
  const asked = { type: 'from', recording: from, moves, better } as const;
  const { allows, audience } = board.terms;
  const canRewind =
    allows.restart && audience !== 'everyone' && board.closed !== 'replaced' && board.ending !== 'won';
  return canRewind
    ? answerAction(
        visit,
        shownOf(board),
        { type: 'rewind', moves, advised: better },
        { ...playingOn(visit.words, asked), ...overlay },
      )
    : startGame(visit, { kind: board.view.kind, request: asked }, 'same', overlay);
}
