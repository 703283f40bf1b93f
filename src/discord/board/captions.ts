import { cardsHome, movesFrom, RULES, type Source, topOf } from '../../engine/index.ts';
import {
  type Board,
  type CasualFacts,
  type Closed,
  type DailyFacts,
  isOver,
  type Level,
} from '../../play/index.ts';
import { lines } from '../components.ts';
import { placeName, rankName } from '../wording/cards.ts';
import { lockedText } from '../wording/denials.ts';
import { pressText } from '../wording/moves.ts';
import { counted, dateName, listed, mention, relativeTime } from '../wording/phrases.ts';
import { againstPar, homeText, resultText } from '../wording/results.ts';
import { cardWriterOf, type Look } from './look.ts';
import type { Question } from './more-buttons.ts';
import { REVEAL_MARK } from './table-buttons.ts';

const LEVEL_TEXT: Record<Level, string> = {
  easy: 'Easy deal: simple play wins it.',
  medium: 'Medium deal: careful play wins it.',
  hard: 'Hard deal: it can be won, but the hints won’t be enough.',
};

const CLOSED_TEXT: Record<Closed, string> = {
  'gave-up': '**You gave up this game.**',
  replaced: '**Set aside for another deal.**',
  finished: '**Your attempt is over.**',
  'out-of-time': '**The day has closed**, and your attempt stands at what it reached.',
  struck: '**A server manager struck this result** from the standings.',
};

export function gameTitle({ facts, view }: Board): string {
  const { name } = RULES[view.kind];
  if (facts.mode === 'daily') return `**Daily ${name}** ${dateName(facts.date)}`;
  return facts.practice
    ? `**${name}** practice, ${dateName(facts.practice)}`
    : `**${name}** #${facts.deal ?? ''}`;
}

export const progressText = ({ view, moves }: Board): string =>
  `${homeText(view.kind, cardsHome(view))} · ${counted(moves, 'move')}`;

export const statusLine = (board: Board): string =>
  `${mention(board.facts.player)} · ${gameTitle(board)} · ${progressText(board)}`;

function questionText({ facts }: Board, question: Question): string {
  if (facts.mode === 'daily')
    return '**End your attempt?** It stands at what it reached, and you get no other.';
  return {
    restart: '**Restart this deal?** Your moves are discarded.',
    'new-deal': '**Deal a new game?** This one is discarded.',
    quit: '**Give up this game?** You can review it afterwards.',
  }[question];
}

function selectionText(board: Board, from: Source): string {
  const card = topOf(board.view, from);
  const write = cardWriterOf(board);
  const places = movesFrom(board.view, from).map(({ to }) => {
    const onto = typeof to === 'number' && topOf(board.view, to);
    return onto ? write(onto) : placeName(to);
  });
  return `**Where does ${card ? write(card) : 'it'} go?** Press ◎ for ${listed(places, 'or')}, or ✕ to cancel.`;
}

function endingText({ ending, closed, moves, assisted, facts }: Board): string | undefined {
  if (closed === 'struck') return CLOSED_TEXT.struck;
  if (ending === 'won') {
    const how = facts.mode === 'daily' ? `, ${againstPar(moves, facts.par)}` : assisted ? '' : ', unassisted';
    return `👑 **You won** in ${counted(moves, 'move')}${how}!`;
  }
  if (closed && (facts.mode === 'daily' || !ending)) return CLOSED_TEXT[closed];
  const offer = facts.mode === 'daily' ? ' Press End to record your result.' : '';
  if (ending === 'lost') return `**No moves left.**${offer || ' The game is lost.'}`;
  return ending && `**Dead end.** No move that is left leads anywhere.${offer}`;
}

function openingText({ view }: Board): string {
  return `Send every card home: up in suit from ${rankName(view.base)}s. Piles build down, any suit.`;
}

/** The line under the status: what just happened, or what the board is asking. */
export function messageLine(board: Board, { says, panel }: Look): string {
  if (says) return says;
  if (panel?.type === 'ask') return questionText(board, panel.question);
  if (panel?.type === 'select') return selectionText(board, panel.from);
  return (
    endingText(board) ?? pressText(board.steps, board.automatic, cardWriterOf(board)) ?? openingText(board)
  );
}

function legend({ view, facts }: Board, { panel }: Look): string {
  if (panel?.type === 'more' && facts.mode === 'casual') return '“Can I still win?” looks at the stock.';
  const reserve = RULES[view.kind].reserve.capacity > 0 ? ' · ↓ reserve' : '';
  return `↑ home · → onto a pile${reserve} · … choose`;
}

function casualNotes(
  board: Board,
  { level, asked, practice, rival }: CasualFacts,
): (string | false | undefined)[] {
  const { kind } = board.view;
  const known = practice
    ? 'Unranked practice: it can be won.'
    : level
      ? LEVEL_TEXT[level]
      : 'Unchecked deal: it came with no promise of a win.';
  const substitute = asked && asked !== 'random' && asked !== level ? ` No ${asked} deal was ready.` : '';
  const ended = isOver(board) || board.ending;
  return [
    known + substitute,
    rival && !ended && `To beat: ${mention(rival.player)}, ${resultText(kind, rival)}.`,
  ];
}

function dailyNotes(board: Board, { par, deadline, pastDeadline, result, kind }: DailyFacts): string[] {
  if (isOver(board)) {
    const yours = `Your result: ${resultText(kind, result)}. Par ${par}.`;
    return pastDeadline ? [yours] : [yours, lockedText(deadline)];
  }
  return [
    `One attempt, no hints. \\${REVEAL_MARK} reveals a card: no Undo.`,
    `Par ${par} moves. Your attempt ends ${relativeTime(deadline)}.`,
  ];
}

/** The small print under the controls. */
export function footer(board: Board, look: Look, isPlayable: boolean): string {
  const { facts } = board;
  const notes = facts.mode === 'daily' ? dailyNotes(board, facts) : casualNotes(board, facts);
  const all = [look.footnote ?? (isPlayable && legend(board, look)), ...notes, look.postscript];
  return lines(...all.map((line) => line && `-# ${line}`));
}

/** A challenger's result beside the original's, once there is one. */
export function comparison(board: Board): string | undefined {
  const { facts, view, moves, assisted } = board;
  if (facts.mode === 'daily' || !facts.rival || !(isOver(board) || board.ending)) return undefined;
  const own = { player: facts.player, home: cardsHome(view), moves, assisted };
  const { rival } = facts;
  const lead = own.home - rival.home || (board.ending === 'won' ? rival.moves - own.moves : 0);
  const side = (result: typeof own, isAhead: boolean): string =>
    `${mention(result.player)} ${resultText(view.kind, result)}${result.assisted ? ', assisted' : ''}${isAhead ? ' 🏆' : ''}`;
  return lines(`> ${side(own, lead > 0)}`, `> ${side(rival, lead < 0)}`);
}
