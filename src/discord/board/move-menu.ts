import type { APISelectMenuOption } from 'discord.js';
import { DRAW, legalMoves, type Move, sourcesOf, writeMove } from '../../engine/index.ts';
import { hasShortcuts, isFinal, offerOf, type Shortcut, shortcutsOf } from '../../play/index.ts';
import type { Row } from '../kit/components.ts';
import { dotted } from '../kit/markup.ts';
import type { Display } from '../kit/presentation.ts';
import { choose } from './controls.ts';
import { shownOf, starred } from './display.ts';
import { aimText, moveText, routeText, seriesText } from './phrasing/moves.ts';

/** Discord's limit. Past it, the last option turns the page. */
const MOST_OPTIONS = 25;
/** And its limit for an option's description. */
const MOST_LETTERS = 100;

function shortcutOption(display: Display, shortcut: Shortcut): APISelectMenuOption {
  const { words, board } = display;
  const warning = shortcut.reveals && isFinal(board, DRAW) ? words.board.menu.reveals : '';
  const room = MOST_LETTERS - dotted(' ', warning).length;
  return {
    label: aimText(display, shortcut),
    value: `${board.revision}:${shortcut.moves.map(writeMove).join()}`,
    description: dotted(seriesText(display, shortcut, room), warning),
  };
}

function optionFor(display: Display, move: Move, hasButton: boolean): APISelectMenuOption {
  const { words, board, hint } = display;
  const notation = writeMove(move);
  const label = moveText(display, board.view, move);
  return {
    label: hint && writeMove(hint) === notation ? starred(display, label) : label,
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

/** The shortcuts, then every legal move. Those that no button offers lead: they often decide the game. */
export function moveMenu(display: Display): Row {
  const { board } = display;
  const told = display.words.board.menu;
  const { view, revision } = board;
  const offered = new Set(['d', ...sourcesOf(view).flatMap((from) => offerOf(view, from).map(writeMove))]);
  const legal = legalMoves(view).filter(({ type }) => type !== 'draw' || board.terms.allows.draw);
  const others = legal.filter((move) => !offered.has(writeMove(move)));
  const shortcuts = hasShortcuts(board) ? shortcutsOf(view) : [];
  const moves = [...shortcuts, ...others, ...legal.filter((move) => !others.includes(move))];

  const perPage = moves.length > MOST_OPTIONS ? MOST_OPTIONS - 1 : MOST_OPTIONS;
  const pages = Math.ceil(moves.length / perPage);
  const page = (display.page ?? 0) % pages;
  const options = moves
    .slice(page * perPage, (page + 1) * perPage)
    .map((each) =>
      'steps' in each ? shortcutOption(display, each) : optionFor(display, each, !others.includes(each)),
    );
  const title =
    dotted(
      shortcuts.length > 0 && told.shortcuts({ count: shortcuts.length }),
      others.length > 0 && told.otherMoves({ count: others.length }),
    ) || told.allMoves;
  if (pages > 1) {
    const next = (page + 1) % pages;
    const label = next === 0 ? told.firstPage : told.nextPage;
    options.push({
      label,
      value: `${revision}.${next}:more`,
      description: told.page({ page: next + 1, pages }),
    });
  }
  return choose.menu(
    pages > 1 ? told.paged({ title, page: page + 1, pages }) : title,
    shownOf(board),
    options,
  );
}
