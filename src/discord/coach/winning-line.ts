import { RULES, type Step } from '../../engine/index.ts';
import type { Words } from '../../words/index.ts';
import { inServer } from '../access.ts';
import { type Answer, textMessage } from '../answer.ts';
import { illustrated, tableOf } from '../board/illustration.ts';
import { row } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { practiceButton } from '../daily/buttons.ts';
import { lines, smallPrint } from '../markup.ts';
import { shortCard } from '../phrasing/cards.ts';
import { unavailable } from '../phrasing/denials.ts';
import type { Visit } from '../visit.ts';

/** As many as fit across a phone. */
const MOVES_PER_ROW = 4;
/** Under Discord's 4,000 characters, with room for one Zerline win in a message. */
const ROWS_PER_MESSAGE = 70;

function shorthand(words: Words, { move, card }: Step): string {
  if (move.type === 'draw') return words.coach.line.draw;
  const from = move.type === 'move' && typeof move.from === 'number' ? `(${move.from + 1})` : '';
  const to = typeof move.to === 'number' ? `→${move.to + 1}` : move.to === 'reserve' ? '↓' : '↑';
  return shortCard(card) + from + to;
}

function inGroupsOf<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** A past daily's deal, then the moves that set its par. */
export function showWinningLine(visit: Visit, { kind, date }: ControlOf<'line'>): Answer | Promise<Answer> {
  const { words } = visit;
  return inServer(visit, async (server) => {
    const line = await visit.play.dailies.winningLine({ server, date, kind });
    if (line.type !== 'line') return unavailable(words, line);
    const heading = words.coach.line.heading({
      game: RULES[kind].name,
      date: words.date(date),
      moves: line.steps.length,
    });
    const settings = await visit.play.players.settings(visit.player);
    const deal = illustrated(settings, heading, tableOf(words, { view: line.start, steps: [] }), [
      row(practiceButton(words, server, kind, date)),
    ]);
    const rows = inGroupsOf(
      MOVES_PER_ROW,
      line.steps.map((step) => shorthand(words, step)),
    ).map((moves, at) => `**${at * MOVES_PER_ROW + 1}** ${moves.join(' · ')}`);
    const pages = inGroupsOf(ROWS_PER_MESSAGE, rows).map((page) =>
      textMessage(lines(...page, smallPrint(words.coach.line.legend))),
    );
    return { replies: [deal, ...pages].map((message) => ({ ...message, isPrivate: true })) };
  });
}
