import { type Move, movesFrom, readMove } from '../../engine/index.ts';
import type { Action, Board, ModeName, Shown } from '../../play/index.ts';
import { notOurs } from '../kit/access.ts';
import { type Answer, inPlace, note } from '../kit/answer.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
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
} from '../kit/fields.ts';
import { lines } from '../kit/markup.ts';
import type { Display, Overlay, Panel } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';
import { gameTitle, questionsOf } from './captions.ts';
import { displayOf, presentationOf, wordsOn } from './display.ts';
import { cardsSeenOf } from './illustration.ts';
import { boardMessage, collapsedBoard, postedBoard } from './message.ts';
import { answerOutcome, withBoard } from './outcomes.ts';

const game = tagged('mode', '.', {
  casual: { player: snowflake, id: gameId },
  puzzle: { player: snowflake },
  'puzzle-run': { player: snowflake },
  'puzzle-shared': { player: snowflake },
  lesson: { player: snowflake, kind, step: count },
  daily: { player: snowflake, server: snowflake, date, kind },
  'daily-puzzle': { player: snowflake, server: snowflake, date },
  race: { player: snowflake, server: snowflake, race: gameId, kind },
  shared: { server: snowflake, id: gameId },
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

const panel = tagged('type', '.', {
  table: {},
  select: { from: source },
  more: {},
  seen: {},
  ask: { question: oneOf(['restart', 'new-deal', 'quit']) },
});

/** A game, and the revision of it that the control's message shows. */
export const shown = { game, revision: count };

/** What a press that makes no move has to say for itself. */
function reportOf({ words, board: { moves, undone, pursuit } }: Display, action: Action): Overlay {
  if (pursuit && moves === 0) return { says: words.puzzle.backAtStart };
  switch (action.type) {
    case 'undo':
      return { says: words.board.undone({ moves }) };
    case 'restart':
    case 'rewind':
      return { says: words.board.rewound({ moves, undone }) };
    case 'redo':
    case 'redo-all':
      return { panel: { type: 'more' } };
    default:
      return {};
  }
}

const movedDown = async (visit: Visit, board: Board, overlay?: Overlay): Promise<Answer> => ({
  replies: [await postedBoard(visit, board, 'same', overlay)],
  retired: collapsedBoard(visit, board),
});

export async function answerAction(
  visit: Visit,
  at: Shown,
  action: Action,
  overlay: Overlay = {},
): Promise<Answer> {
  return answerOutcome(visit, await visit.play.referee.act(visit, at, action), async ({ board, follows }) => {
    const postscript = board.suggestsEager ? visit.words.settings.eager.tip : undefined;
    const report = { postscript, ...reportOf(displayOf(visit, board), action), ...overlay };
    if (!presentationOf(visit, board.facts).crowd?.needsNewMessage(visit, board))
      return { ...inPlace(boardMessage(visit, board, report)), follows };
    return { ...(await movedDown(visit, board, report)), follows };
  });
}

export const act = control(
  'act',
  { ...shown, action },
  {
    isMove: true,
    run: (visit, at) => answerAction(visit, at, at.action),
  },
);

/** The Hint button's second press. The hinted card's button already has the `act` id. */
export const follow = control(
  'follow',
  { ...shown, move },
  { run: (visit, at) => answerAction(visit, at, { type: 'move', move: at.move }) },
);

/** Redo on the pad, which stays at the table. The one under More stays there. */
export const redo = control('redo', shown, {
  run: (visit, at) => answerAction(visit, at, { type: 'redo' }, { panel: { type: 'table' } }),
});

/** The move menu. Its values begin with the revision, because Discord sends nothing when the same one is picked twice. */
export const choose = control('menu', shown, {
  run(visit, at, picked) {
    const [, page, notation = ''] = /^\d+(?:\.(\d{1,2}))?:([\w,]+)$/.exec(picked) ?? [];
    if (page !== undefined && notation === 'more')
      return withBoard(visit, at, (board) => inPlace(boardMessage(visit, board, { page: Number(page) })));
    const moves = notation.split(',').map(readMove);
    if (page !== undefined || !moves.every((each) => each !== undefined)) return notOurs(visit.words);
    return answerAction(
      visit,
      at,
      moves.length > 1 ? { type: 'shortcut', moves } : { type: 'move', move: moves[0] as Move },
    );
  },
});

/** Whoever may not make a move, or discard the game, cannot open the way to it either. */
const LEADS_TO: Partial<Record<Panel['type'], Action['type']>> = { select: 'move', ask: 'restart' };

export const show = control(
  'show',
  { ...shown, panel },
  {
    run: async (visit, { panel, ...at }) =>
      answerOutcome(visit, await visit.play.referee.check(visit, at, LEADS_TO[panel.type]), ({ board }) => {
        const { words } = visit;
        const isImpossible =
          ((panel.type === 'more' || panel.type === 'seen') &&
            !presentationOf(visit, board.facts).moreButton) ||
          (panel.type === 'select' && movesFrom(board.view, panel.from).length === 0) ||
          (panel.type === 'ask' && !questionsOf(board).includes(panel.question));
        if (isImpossible) return note(words.refusals.notNow);
        const { allows, audience } = board.terms;
        const says =
          panel.type === 'more' && allows.advice && audience !== 'everyone'
            ? words.board.winnableLooks
            : undefined;
        return inPlace(boardMessage(visit, board, { panel, says }));
      }),
  },
);

export const cardsSeen = control('seen', shown, {
  run: (visit, at) =>
    withBoard(visit, at, (board) => {
      const { words } = visit;
      if (board.settings.board === 'picture')
        return inPlace(
          boardMessage(visit, board, { panel: { type: 'seen' }, says: wordsOn(visit, board).board.seen }),
        );
      const title = words.table.seen({ title: gameTitle(displayOf(visit, board)) });
      return note(lines(title, cardsSeenOf(words, board.view).tell()));
    }),
});

export const toBottom = control('bottom', shown, {
  run: (visit, at) => withBoard(visit, at, (board) => movedDown(visit, board)),
});

/** A game left midway gives its message to the next; one that ended stays in the channel as a result. */
export const redeal = control('redeal', shown, {
  run: async (visit, at) =>
    answerOutcome(visit, await visit.play.dealer.redeal(visit, at), async ({ board, next, isNew }) => {
      const posted = await postedBoard(visit, next, 'same');
      if (!board.ending && posted.isPrivate === visit.onPrivateMessage) return inPlace(posted);
      return inPlace(boardMessage(visit, board), ...(isNew ? [posted] : []));
    }),
});

export const boardFeature: Feature = {
  controls: [act, follow, redo, choose, show, cardsSeen, toBottom, redeal],
};
