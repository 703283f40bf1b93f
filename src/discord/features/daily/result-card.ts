import { type Facts, type Finish, gatheringChannel, PUZZLE_TRIES } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { againstPar, named, resultText } from '../../board/phrasing/results.ts';
import { mayPostIn } from '../../kit/access.ts';
import type { Reply } from '../../kit/answer.ts';
import { row, text } from '../../kit/components.ts';
import { dotted, lines, mention } from '../../kit/markup.ts';
import { publicWords, type Visit } from '../../kit/visit.ts';
import { SUIT_SIGNS } from '../../kit/voice.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { dailyButton } from './entries.ts';

/** With its suit and count, a longer bar would wrap on a small phone. */
const BAR_LENGTH = 7;

/** Empty only with no card home, and full only with all. */
function suitBar({ suit, home, cards }: Finish['suitsHome'][number]): string {
  const filled = home === cards ? BAR_LENGTH : Math.ceil((home / (cards - 1)) * (BAR_LENGTH - 1));
  const squares = (home === cards ? '🟨' : '🟩').repeat(filled) + '⬛'.repeat(BAR_LENGTH - filled);
  return `${squares} ${SUIT_SIGNS[suit]} ${home}/${cards}`;
}

function dealScore(words: Words, { kind, par, result, finish }: Facts<'daily'>): string {
  return lines(
    ...(finish?.suitsHome.map(suitBar) ?? []),
    result.moves === undefined
      ? resultText(words, kind, result)
      : words.daily.card.won(againstPar(result.moves, par)),
  );
}

/** A square for each try. */
function puzzleScore(words: Words, { result }: Facts<'daily-puzzle'>): string {
  const { tries = 0, solved } = result;
  const squares = '🟥'.repeat(tries - 1) + (solved ? '🟩' : '🟥') + '⬛'.repeat(PUZZLE_TRIES - tries);
  return lines(squares, resultText(words, 'puzzle', result));
}

/** Adds a result to the day's message, if the server has one and the bot can write it. */
async function isGathered(visit: Visit, { server, date }: Facts<'daily' | 'daily-puzzle'>): Promise<boolean> {
  const { servers, gathering } = visit.play;
  const channel = gatheringChannel(await servers.setupOrDefault(server));
  if (channel === undefined || !mayPostIn(visit, channel)) return false;
  return gathering.request(server, date, channel);
}

/** What the channel sees of a finished attempt: a score, and no card of the deal. */
export async function resultCard(
  visit: Visit,
  facts: Facts<'daily' | 'daily-puzzle'>,
): Promise<Reply | undefined> {
  const { play, owedCards } = visit;
  const { server, player, kind, date } = facts;
  if (!(await play.servers.allows(server, 'resultCards')) || (await isGathered(visit, facts))) {
    await owedCards.waive(facts);
    return undefined;
  }
  const words = await publicWords(visit);
  const title = words.daily.title({ ...named(kind), date: words.date(date) });
  const score = facts.mode === 'daily' ? dealScore(words, facts) : puzzleScore(words, facts);
  return {
    components: [
      text(lines(dotted(mention(player), title), score)),
      row(dailyButton(words, kind, words.daily.buttons.playTodays(named(kind)))),
      row(standingsButton(words, kind, date)),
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
