import { RULES } from '../../engine/index.ts';
import type { DailyFacts } from '../../play/index.ts';
import type { Reply } from '../answer.ts';
import { lines, row, text } from '../components.ts';
import { dailyButton, standingsButton } from '../shared-buttons.ts';
import type { Visit } from '../visit.ts';
import { dateName, mention } from '../wording/phrases.ts';
import { againstPar, resultText } from '../wording/results.ts';

const BAR_LENGTH = 10;

/** What the channel sees of a finished attempt: a score, and no card of the deal. */
export async function resultCard({ play }: Visit, facts: DailyFacts): Promise<Reply | undefined> {
  const { server, player, kind, date, par, result } = facts;
  if (!(await play.servers.allows(server, 'resultCards'))) return undefined;
  const { name, cards } = RULES[kind];
  const filled = Math.floor((result.home / cards.length) * BAR_LENGTH);
  const bar =
    result.moves === undefined
      ? '🟩'.repeat(filled) + '⬛'.repeat(BAR_LENGTH - filled)
      : '🟨'.repeat(BAR_LENGTH);
  const score =
    result.moves === undefined
      ? resultText(kind, result)
      : `👑 ${resultText(kind, result)}, ${againstPar(result.moves, par)}`;
  return {
    components: [
      text(lines(`${mention(player)} · **Daily ${name}** ${dateName(date)}`, bar, score)),
      row(dailyButton(kind, `Play today’s ${name}`), standingsButton(kind, date)),
    ],
    isPrivate: false,
  };
}
