import { RULES, type Step } from '../../engine/index.ts';
import { type Answer, note, words } from '../answer.ts';
import { tableMessage } from '../board/message.ts';
import { lines, row } from '../components.ts';
import type { ControlOf } from '../controls.ts';
import { practiceButton } from '../shared-buttons.ts';
import type { Visit } from '../visit.ts';
import { shortCard } from '../wording/cards.ts';
import { GONE, lockedText } from '../wording/denials.ts';
import { counted, dateName } from '../wording/phrases.ts';
import { inServer } from './access.ts';

/** As many as fit across a phone. */
const MOVES_PER_ROW = 4;
/** Under Discord's 4,000 characters, with room for one Zerline win in a message. */
const ROWS_PER_MESSAGE = 70;
const LEGEND = '-# (3) from pile 3 · →5 to pile 5 · ↑ home · ↓ reserve';

function shorthand({ move, card }: Step): string {
  if (move.type === 'draw') return 'draw';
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
  return inServer(visit, async (server) => {
    const line = await visit.play.dailies.winningLine({ server, date, kind });
    if (line.type !== 'line') return note(line.type === 'locked' ? lockedText(line.until) : GONE);
    const heading = `**Daily ${RULES[kind].name}** ${dateName(date)}: par, ${counted(line.steps.length, 'move')}`;
    const settings = await visit.play.players.settings(visit.player);
    const deal = tableMessage(heading, { view: line.start, steps: [] }, settings, [
      row(practiceButton(server, kind, date)),
    ]);
    const rows = inGroupsOf(MOVES_PER_ROW, line.steps.map(shorthand)).map(
      (moves, at) => `**${at * MOVES_PER_ROW + 1}** ${moves.join(' · ')}`,
    );
    const pages = inGroupsOf(ROWS_PER_MESSAGE, rows).map((page) => words(lines(...page, LEGEND)));
    return { replies: [deal, ...pages].map((message) => ({ ...message, isPrivate: true })) };
  });
}
