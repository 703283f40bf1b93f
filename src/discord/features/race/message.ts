import { RULES } from '../../../engine/index.ts';
import {
  isOpen,
  MOST_OPEN_RACES,
  type Opened,
  type RaceId,
  type RaceSummary,
  type RaceTable,
} from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { boardMessage } from '../../board/message.ts';
import { mayPostIn } from '../../kit/access.ts';
import { type Answer, type Message, note, privately, replyWith, textMessage } from '../../kit/answer.ts';
import { type Button, type Row, row, text, textWithButton } from '../../kit/components.ts';
import { type Control, control } from '../../kit/control.ts';
import { gameId, oneOf, snowflake } from '../../kit/fields.ts';
import type { Outbox } from '../../kit/job.ts';
import { lines, relativeTime, smallPrint } from '../../kit/markup.ts';
import { publicWords, serverWords, type Visit } from '../../kit/visit.ts';
import { isUnposted, type PostedMessage, postedMessage } from '../../outbox/posted-message.ts';
import { showStandings, stopRace, watchGame } from './standings.ts';
import { phaseText, tableText } from './table.ts';

/** Replays takes the place of Join, so that a late tap opens nothing new. */
function buttonRows(words: Words, { race, phase }: RaceTable): Row[] {
  const { buttons } = words.race;
  if (phase === 'cancelled') return [];
  if (phase !== 'over') return [row(joinButton(buttons.join, race), racersButton(words, race))];
  return [
    row(replays.button(buttons.replays, { race }, 'blue'), racersButton(words, race)),
    row(rematch.button(buttons.rematch, { race }, 'green')),
  ];
}

/** What the channel sees of a race. */
export function raceMessage(words: Words, table: RaceTable): Message {
  const { phase, racers, finishers, rows } = table;
  const unlisted = phase === 'cancelled' ? 0 : racers - rows.length;
  return textMessage(
    lines(
      tableText(words, table),
      smallPrint(
        unlisted > 0 && words.race.more({ count: unlisted }),
        phase === 'running' &&
          racers > 0 &&
          finishers === racers &&
          !table.isRepeat &&
          words.race.allFinished,
        isOpen(phase) && words.race.about,
        phase !== 'cancelled' && words.standings.dayRanking,
      ),
    ),
    ...buttonRows(words, table),
  );
}

// A race's public message is kept up to date in two ways: by the bot's edits, and by presses on it.

/** A message over an hour old takes about three edits in six seconds. */
const BETWEEN_PRESSES_MS = 3000;

export const raceWords = async ({ play }: Outbox, { server, locale }: RaceSummary): Promise<Words> =>
  serverWords(await play.servers.setupOrDefault(server), locale);

export const abandonIfGone = async (
  { play }: Outbox,
  id: RaceId,
  _: string,
  problem: string | undefined,
): Promise<unknown> => problem === 'channel-gone' && play.races.abandon({ server: id.server, race: id.race });

export const racePost: PostedMessage<RaceId> = postedMessage(
  'race',
  { server: snowflake, race: gameId },
  {
    priority: 'watched',
    follow: (outbox, change) => (change.type === 'race' ? outbox.refresh(racePost, change) : undefined),
    async draw(outbox, id, copies) {
      const table = copies?.length === 0 ? undefined : await outbox.play.races.table(id);
      if (!table) return undefined;
      const words = await raceWords(outbox, table);
      const { phase, startsAt, endsAt, isRepeat, channel } = table;
      const postIn = isRepeat && isOpen(phase) && isUnposted(copies) ? channel : undefined;
      const againAt = phase === 'waiting' ? startsAt : phase === 'running' ? endsAt : undefined;
      return { message: () => raceMessage(words, table), postIn, againAt };
    },
    settled: abandonIfGone,
  },
);

/** The public message for an interaction to post or update, which then tells us where it is. */
async function publicMessage(visit: Visit, table: RaceTable): Promise<Message> {
  return {
    ...raceMessage(await publicWords(visit), table),
    posted: ({ channel, message }) => racePost.adopt(visit.outbox, table, channel, message),
  };
}

/**
 * A press's own token can edit the pressed message whatever the channel allows the bot. That edit comes after
 * the answer, so that no board waits for it.
 */
async function alsoRedrawing(visit: Visit, id: RaceId, answer: Answer): Promise<Answer> {
  if (visit.onPrivateMessage) return answer;
  const [copy] = await racePost.copiesOf(visit.outbox, id);
  if ((copy?.id ?? visit.message) !== visit.message) return answer;
  const table = await visit.play.races.tableToRedraw(id, BETWEEN_PRESSES_MS);
  if (!table || table.channel !== visit.channel) return answer;
  return { ...answer, retired: await publicMessage(visit, table) };
}

function limitNote(
  { words, isManager }: Visit,
  { limit, here, elsewhere }: Extract<Opened, { type: 'full' }>,
): Answer {
  const { refusals, stops, list } = words.race;
  const stoppable = elsewhere.filter(({ isOwn }) => isOwn || isManager);
  const others = elsewhere.length - stoppable.length;
  return note(
    (limit === 'server' ? refusals.serverLimit : refusals.playerLimit)({ most: MOST_OPEN_RACES[limit] }),
    ...here.map((race) =>
      textWithButton(
        lines(words.race.title({ game: RULES[race.kind].name }), phaseText(words, race)),
        racersButton(words, race.race),
      ),
    ),
    ...stoppable.map(({ race, isOwn }) =>
      textWithButton(
        isOwn ? list.ownElsewhere : list.elsewhere({ count: 1 }),
        stopRace.button(stops.cancel.button, { race, stop: 'cancel', isSure: false }, 'red'),
      ),
    ),
    ...(others > 0 ? [text(list.elsewhere({ count: others }))] : []),
  );
}

export async function answerOpened(visit: Visit, opened: Opened): Promise<Answer> {
  const { words } = visit;
  const { refusals, rematchIsOpen, buttons } = words.race;
  switch (opened.type) {
    case 'opened': {
      const table = { ...opened.race, racers: 0, finishers: 0, page: 0, pages: 1, rows: [] };
      return replyWith(await publicMessage(visit, table), false);
    }
    case 'already-open':
      return note(rematchIsOpen, row(joinButton(buttons.join, opened.race.race)));
    case 'full':
      return limitNote(visit, opened);
    case 'off':
      return note(refusals.off);
    case 'wrong-clock':
      return note(refusals.wrongClock);
    case 'no-deal':
      return note(refusals.noDeal);
  }
}

/** The same game for as long, on a new deal, starting now. */
async function openRematch(visit: Visit, id: RaceId): Promise<Answer> {
  const { play, player: host, serverLocale: locale, words } = visit;
  const last = await play.races.standings(id, 0, visit);
  if (typeof last === 'string') return note(words.race.refusals[last]);
  if (last.phase !== 'over') return note(words.race.refusals.notNow);
  const { server, channel, kind, minutes, race: after } = last;
  return answerOpened(visit, await play.races.open({ server, channel, locale, host, kind, minutes, after }));
}

async function enter(visit: Visit, id: RaceId): Promise<Answer> {
  const told = visit.words.race;
  const joined = await visit.play.races.join(id, visit);
  if (joined.type === 'board') return privately(boardMessage(visit, joined.board));
  if (joined.type === 'waiting')
    return note(
      (mayPostIn(visit, visit.channel ?? '') ? told.joinedForPing : told.joined)({
        when: relativeTime(joined.startsAt),
      }),
      row(joinButton(told.buttons.play, id.race), racersButton(visit.words, id.race)),
    );
  return note(joined.type === 'cancelled' ? told.phases.cancelled : told.refusals[joined.type]);
}

/** A control that may be on a race's public message, which any press brings up to date. */
function onRace(name: string, run: (visit: Visit, id: RaceId) => Promise<Answer>): Control<{ race: string }> {
  return control(
    name,
    { race: gameId },
    {
      needs: 'server',
      async run(visit, { race }) {
        const id = { server: visit.server, race };
        return alsoRedrawing(visit, id, await run(visit, id));
      },
    },
  );
}

const WAYS = {
  join: enter,
  rematch: openRematch,
  replays: watchGame,
  racers: (visit: Visit, id: RaceId) => showStandings(visit, id, 0, privately),
};

export const join = onRace('join', WAYS.join);
export const rematch = onRace('rematch', WAYS.rematch);
export const replays = onRace('replays', WAYS.replays);
export const racers = onRace('racers', WAYS.racers);

/** The same four on a start signal or a podium, which must never be taken for the race's own message. */
export const fromPost = control(
  'race-post',
  { race: gameId, to: oneOf(Object.keys(WAYS) as (keyof typeof WAYS)[]) },
  {
    needs: 'server',
    run: (visit, { race, to }): Promise<Answer> => WAYS[to](visit, { server: visit.server, race }),
  },
);

export const joinButton = (label: string, race: string): Button => join.button(label, { race }, 'green');

export const racersButton = (words: Words, race: string): Button =>
  racers.button(words.standings.buttons.standings, { race });
