import { RULES } from '../../engine/index.ts';
import { type Facts, PUZZLE_TRIES } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Reply } from '../answer.ts';
import { row, text } from '../components.ts';
import { dotted, lines, mention } from '../markup.ts';
import { againstPar, resultText } from '../phrasing/results.ts';
import { standingsButton } from '../standings/buttons.ts';
import type { Visit } from '../visit.ts';
import { dailyButton } from './buttons.ts';
import { named } from './kinds.ts';

const BAR_LENGTH = 10;

function dealScore(words: Words, { kind, par, result }: Facts<'daily'>): string {
  const filled = Math.floor((result.home / RULES[kind].cards.length) * BAR_LENGTH);
  return result.moves === undefined
    ? lines('🟩'.repeat(filled) + '⬛'.repeat(BAR_LENGTH - filled), resultText(words, kind, result))
    : lines('🟨'.repeat(BAR_LENGTH), words.daily.card.won(againstPar(result.moves, par)));
}

/** A square for each try. */
function puzzleScore(words: Words, { result }: Facts<'daily-puzzle'>): string {
  const { tries = 0, solved } = result;
  const squares = '🟥'.repeat(tries - 1) + (solved ? '🟩' : '🟥') + '⬛'.repeat(PUZZLE_TRIES - tries);
  return lines(squares, resultText(words, 'puzzle', result));
}

/** What the channel sees of a finished attempt: a score, and no card of the deal. */
export async function resultCard(
  { play, owedCards, words }: Visit,
  facts: Facts<'daily' | 'daily-puzzle'>,
): Promise<Reply | undefined> {
  const { server, player, kind, date } = facts;
  if (!(await play.servers.allows(server, 'resultCards'))) {
    await owedCards.waive(facts);
    return undefined;
  }
  const title = words.daily.title({ ...named(kind), date: words.date(date) });
  const score = facts.mode === 'daily' ? dealScore(words, facts) : puzzleScore(words, facts);
  return {
    components: [
      text(lines(dotted(mention(player), title), score)),
      row(
        dailyButton(words, kind, words.daily.buttons.playTodays(named(kind))),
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
