import type { APISelectMenuOption } from 'discord.js';
import { legalMoves, type Move, readMove, revealsCard, sourcesOf, writeMove } from '../../engine/index.ts';
import type { Board } from '../../play/index.ts';
import { menu, type Row } from '../components.ts';
import { moveText, routeText } from '../wording/moves.ts';
import { capitalised } from '../wording/phrases.ts';
import { cardWriterOf, type Look, shownOf } from './look.ts';
import { offerOf } from './offers.ts';

/** Discord's limit. Past it, the last option turns the page. */
const MOST_OPTIONS = 25;

export type MenuChoice = { readonly move: Move } | { readonly page: number };

// Values begin with the revision because Discord sends nothing when the same value is picked twice.
export function readMenuChoice(value: string): MenuChoice | undefined {
  const [, page, notation = ''] = /^\d+(?:\.(\d{1,2}))?:(\w+)$/.exec(value) ?? [];
  if (page !== undefined) return notation === 'more' ? { page: Number(page) } : undefined;
  const move = readMove(notation);
  return move && { move };
}

function optionFor(board: Board, { hint }: Look, move: Move, hasButton: boolean): APISelectMenuOption {
  const notation = writeMove(move);
  const notes = [
    move.type === 'draw' ? `${board.view.stockSize} left in the stock` : capitalised(routeText(move)),
    !hasButton && 'no button for this',
    board.facts.mode === 'daily' && revealsCard(board.view, move) && 'reveals a card',
  ];
  return {
    label:
      (hint && writeMove(hint) === notation ? '★ ' : '') + moveText(board.view, move, cardWriterOf(board)),
    value: `${board.revision}:${notation}`,
    description: notes.filter(Boolean).join(' · '),
  };
}

/** Every legal move. Those that no button offers come first: they are rare, but often decide the game. */
export function moveMenu(board: Board, look: Look): Row {
  const { view, revision } = board;
  const offered = new Set(['d', ...sourcesOf(view).flatMap((from) => offerOf(view, from).map(writeMove))]);
  const legal = legalMoves(view);
  const others = legal.filter((move) => !offered.has(writeMove(move)));
  const moves = [...others, ...legal.filter((move) => !others.includes(move))];

  const perPage = moves.length > MOST_OPTIONS ? MOST_OPTIONS - 1 : MOST_OPTIONS;
  const pages = Math.ceil(moves.length / perPage);
  const page = (look.page ?? 0) % pages;
  const options = moves
    .slice(page * perPage, (page + 1) * perPage)
    .map((move) => optionFor(board, look, move, !others.includes(move)));
  const title = others.length > 0 ? `Other moves (${others.length})` : 'All moves';
  if (pages > 1) {
    const next = (page + 1) % pages;
    const label = next === 0 ? 'Back to the first page' : 'More moves…';
    options.push({ label, value: `${revision}.${next}:more`, description: `Page ${next + 1} of ${pages}` });
  }
  return menu(
    pages > 1 ? `${title} · page ${page + 1} of ${pages}` : title,
    { type: 'menu', ...shownOf(board) },
    options,
  );
}
