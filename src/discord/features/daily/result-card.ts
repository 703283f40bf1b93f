import {
  type Board,
  type Facts,
  type Finish,
  type Named,
  type AttemptId,
  PUZZLE_TRIES,
} from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { againstPar, named, resultText } from '../../board/phrasing/results.ts';
import { mayPostIn } from '../../kit/access.ts';
import type { Message, Reply } from '../../kit/answer.ts';
import { row, text } from '../../kit/components.ts';
import { dailyKind, date, snowflake } from '../../kit/fields.ts';
import type { Outbox } from '../../kit/job.ts';
import { dotted, lines, nameText } from '../../kit/markup.ts';
import { publicWords, serverWords, type Visit } from '../../kit/visit.ts';
import { SUIT_SIGNS } from '../../kit/voice.ts';
import { type PostedMessage, postedMessage } from '../../outbox/posted-message.ts';
import { standingsButton } from '../standings/leaderboard.ts';
import { dailyButton } from './entries.ts';
import { gatheringChannel } from './results.ts';

/** With its suit and count, a longer bar would wrap on a small phone. */
const BAR_LENGTH = 7;

/** A card that the press's own answer has not brought by then is posted by the bot. */
const RESCUE_AFTER_MS = 10_000;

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

type Ended = Facts<'daily' | 'daily-puzzle'>;

/** What the channel sees of a finished attempt: a score, and no card of the deal. */
function cardMessage(words: Words, facts: Ended, who: Named): Message {
  const { kind, date } = facts;
  const title = words.daily.title({ ...named(kind), date: words.date(date) });
  const score = facts.mode === 'daily' ? dealScore(words, facts) : puzzleScore(words, facts);
  return {
    components: [
      text(lines(dotted(nameText(who), title), score)),
      row(dailyButton(words, kind, words.daily.buttons.playTodays(named(kind)))),
      row(standingsButton(words, kind, date)),
    ],
  };
}

async function waive({ posted }: Outbox, id: AttemptId): Promise<undefined> {
  await posted.forget(resultCard.addressOf(id));
}

/** The attempt, if it has ended. Once its day is over, or it is struck, deleted or played in private, no card is owed. */
async function stillOwed(outbox: Outbox, id: AttemptId): Promise<Board<Ended> | undefined> {
  const attempt = await outbox.play.dailyAttempt(id);
  if (attempt?.secretUntil === undefined || attempt.closed === 'struck' || attempt.settings.private)
    return waive(outbox, id);
  return attempt.closed && attempt;
}

/** It is noted from just before the attempt ends until it has arrived. */
export const resultCard: PostedMessage<AttemptId> = postedMessage(
  'card',
  { player: snowflake, server: snowflake, date, kind: dailyKind },
  {
    priority: 'watched',
    async draw(outbox, id, copies) {
      const attempt = copies?.[0] && (await stillOwed(outbox, id));
      if (!attempt) return undefined;
      const setup = await outbox.play.servers.setupOrDefault(id.server);
      const words = serverWords(setup, outbox.guild(id.server)?.preferredLocale);
      const who = await outbox.play.leaderboards.named(id.server, id.player);
      return { message: () => cardMessage(words, attempt.facts, who), postIn: copies[0]?.channel };
    },
    settled: async (outbox, id, _channel, problem) => problem ?? waive(outbox, id),
  },
);

/** The card as a follow-up, which needs no permission, unless the server gathers its results or shows none. */
export async function cardReply(
  visit: Visit,
  { facts, settings }: Pick<Board<Ended>, 'facts' | 'settings'>,
): Promise<Reply | undefined> {
  const { play, outbox, channel } = visit;
  const { server } = facts;
  const isGathered = gatheringChannel(outbox, server, await play.servers.setupOrDefault(server));
  if (isGathered || settings.private || !(await play.servers.showsResults(server)))
    return waive(outbox, facts);
  if (channel === undefined) return undefined;
  // One that may have arrived is looked for where it was sent.
  const [earlier] = await outbox.posted.update(resultCard.addressOf(facts), outbox.now(), (copies) =>
    !copies || copies[0]?.tried || copies[0]?.id ? undefined : [{ channel }],
  );
  const isElsewhere = (earlier?.tried ?? earlier?.id) !== undefined && earlier?.channel !== channel;
  if (isElsewhere || mayPostIn(visit, channel))
    await outbox.refresh(resultCard, facts, outbox.now() + RESCUE_AFTER_MS);
  if (isElsewhere) return undefined;
  const message = cardMessage(await publicWords(visit), facts, visit);
  return {
    ...message,
    isPrivate: false,
    once: (send) => resultCard.postWith(outbox, facts, { message, send }),
  };
}

/** The visitor's cards that a crash, or a failed answer where the bot may not post, kept from this server. */
export async function missedCards(visit: Visit): Promise<Reply[]> {
  const { outbox, server, player } = visit;
  const cards: Reply[] = [];
  for (const { key } of server === undefined ? [] : await resultCard.noted(outbox, player)) {
    const attempt = await stillOwed(outbox, key);
    const card = attempt && key.server === server && (await cardReply(visit, attempt));
    if (card) cards.push(card);
  }
  return cards;
}
