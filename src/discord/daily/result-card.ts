import { RULES } from '../../engine/index.ts';
import type { Facts } from '../../play/index.ts';
import type { Reply } from '../answer.ts';
import { row, text } from '../components.ts';
import { dotted, lines, mention } from '../markup.ts';
import { againstPar, resultText } from '../phrasing/results.ts';
import { standingsButton } from '../standings/buttons.ts';
import type { Visit } from '../visit.ts';
import { dailyButton } from './buttons.ts';

const BAR_LENGTH = 10;

/** What the channel sees of a finished attempt: a score, and no card of the deal. */
export async function resultCard(
  { play, owedCards, words }: Visit,
  facts: Facts<'daily'>,
): Promise<Reply | undefined> {
  const { server, player, kind, date, par, result } = facts;
  if (!(await play.servers.allows(server, 'resultCards'))) {
    await owedCards.waive(facts);
    return undefined;
  }
  const { name: game, cards } = RULES[kind];
  const filled = Math.floor((result.home / cards.length) * BAR_LENGTH);
  const bar =
    result.moves === undefined
      ? '🟩'.repeat(filled) + '⬛'.repeat(BAR_LENGTH - filled)
      : '🟨'.repeat(BAR_LENGTH);
  const score =
    result.moves === undefined
      ? resultText(words, kind, result)
      : words.daily.card.won(againstPar(result.moves, par));
  return {
    components: [
      text(lines(dotted(mention(player), words.daily.title({ game, date: words.date(date) })), bar, score)),
      row(
        dailyButton(words, kind, words.daily.buttons.playTodays({ game })),
        standingsButton(words, kind, date),
      ),
    ],
    isPrivate: false,
    once: (courier) => owedCards.pay(facts, courier),
  };
}

/** The visitor's cards that a crash or a failed answer kept from this server. */
export async function missedCards(visit: Visit): Promise<Reply[]> {
  const { owedCards, server, player } = visit;
  const attempts = server === undefined ? [] : await owedCards.of(server, player);
  const cards = await Promise.all(attempts.map((facts) => resultCard(visit, facts)));
  return cards.filter((card) => card !== undefined);
}
