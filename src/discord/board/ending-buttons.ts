import { GAME_KINDS, type GameKind, RULES } from '../../engine/index.ts';
import {
  type Board,
  type CasualFacts,
  type DailyFacts,
  type DealRequest,
  isOver,
  nextDeal,
} from '../../play/index.ts';
import { type Button, button, type Colour, row, type Row } from '../components.ts';
import { afterDailyButtons, dailyButton, standingsButton } from '../shared-buttons.ts';
import { shownOf } from './look.ts';

const otherKinds = (kind: GameKind): GameKind[] => GAME_KINDS.filter((other) => other !== kind);

function start(label: string, kind: GameKind, request: DealRequest, colour?: Colour): Button {
  return button(label, { type: 'start', kind, request, visibility: 'same' }, colour);
}

function nextGameButton({ view, ending, closed }: Board, facts: CasualFacts): Button {
  if (closed === 'replaced' && ending !== 'won')
    return start('My game', view.kind, { type: 'usual' }, 'green');
  return start(ending === 'won' ? 'Play again' : 'New deal', view.kind, nextDeal(facts), 'green');
}

/** For anyone. Only a numbered deal can be passed on. */
export function challengeButtons({ facts, view }: Board): Button[] {
  if (facts.mode === 'daily' || facts.deal === undefined) return [];
  const { deal, player, id } = facts;
  return [start('Play this deal', view.kind, { type: 'challenge', deal, player, id })];
}

function ownButtons(board: Board): Button[] {
  const shown = shownOf(board);
  const undo = button('Undo', { type: 'act', ...shown, action: { type: 'undo' } }, 'grey', board.canUndo);
  const review = button('Review', { type: 'review', ...shown }, 'blue');
  if (isOver(board)) return board.ending === 'won' ? [] : [review];
  const end = button('End', { type: 'act', ...shown, action: { type: 'quit' } }, 'blue');
  return [undo, board.facts.mode === 'daily' ? end : review];
}

function casualRows(board: Board, facts: CasualFacts): Row[] {
  const { kind } = board.view;
  return [
    row(...ownButtons(board), nextGameButton(board, facts)),
    row(
      ...challengeButtons(board),
      ...otherKinds(kind).map((other) => start(`Try ${RULES[other].name}`, other, { type: 'usual' })),
    ),
  ];
}

function dailyRows(board: Board, { server, kind, date }: DailyFacts): Row[] {
  if (!isOver(board)) return [row(...ownButtons(board))];
  return [
    row(
      ...otherKinds(kind).map((other) => dailyButton(other, `Daily ${RULES[other].name}`)),
      standingsButton(kind, date),
    ),
    row(...ownButtons(board), ...afterDailyButtons(server, kind, date)),
  ];
}

/** The buttons of a game with no move left to make. */
export function endingRows(board: Board): Row[] {
  return board.facts.mode === 'daily' ? dailyRows(board, board.facts) : casualRows(board, board.facts);
}
