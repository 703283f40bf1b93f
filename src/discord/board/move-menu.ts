import type { APISelectMenuOption } from 'discord.js';
import { legalMoves, type Move, readMove, sourcesOf, writeMove } from '../../engine/index.ts';
import { isFinal, offerOf } from '../../play/index.ts';
import { menu, type Row } from '../components.ts';
import { dotted } from '../markup.ts';
import { moveText, routeText } from '../phrasing/moves.ts';
import { type Display, shownOf } from './display.ts';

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

function optionFor(display: Display, move: Move, hasButton: boolean): APISelectMenuOption {
  const { words, board, hint } = display;
  const notation = writeMove(move);
  return {
    label: (hint && writeMove(hint) === notation ? '★ ' : '') + moveText(display, board.view, move),
    value: `${board.revision}:${notation}`,
    description: dotted(
      move.type === 'draw'
        ? words.board.menu.stockLeft({ count: board.view.stockSize })
        : routeText(words, move),
      !hasButton && words.board.menu.noButton,
      isFinal(board, move) && words.board.menu.reveals,
    ),
  };
}

/** Every legal move. Those that no button offers come first: they are rare, but often decide the game. */
export function moveMenu(display: Display): Row {
  const { board } = display;
  const told = display.words.board.menu;
  const { view, revision } = board;
  const offered = new Set(['d', ...sourcesOf(view).flatMap((from) => offerOf(view, from).map(writeMove))]);
  const legal = legalMoves(view);
  const others = legal.filter((move) => !offered.has(writeMove(move)));
  const moves = [...others, ...legal.filter((move) => !others.includes(move))];

  const perPage = moves.length > MOST_OPTIONS ? MOST_OPTIONS - 1 : MOST_OPTIONS;
  const pages = Math.ceil(moves.length / perPage);
  const page = (display.page ?? 0) % pages;
  const options = moves
    .slice(page * perPage, (page + 1) * perPage)
    .map((move) => optionFor(display, move, !others.includes(move)));
  const title = others.length > 0 ? told.otherMoves({ count: others.length }) : told.allMoves;
  if (pages > 1) {
    const next = (page + 1) % pages;
    const label = next === 0 ? told.firstPage : told.nextPage;
    options.push({
      label,
      value: `${revision}.${next}:more`,
      description: told.page({ page: next + 1, pages }),
    });
  }
  return menu(
    pages > 1 ? told.paged({ title, page: page + 1, pages }) : title,
    { type: 'menu', ...shownOf(board) },
    options,
  );
}
