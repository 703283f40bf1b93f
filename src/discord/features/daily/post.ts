import { AllowedMentionsTypes, type APIAllowedMentions, SnowflakeUtil } from 'discord.js';
import {
  type DailyPost,
  dayAfter,
  type Honours,
  nextPostAt,
  postsStating,
  type ServerState,
  todaysPost,
  wantsPost,
} from '../../../play/index.ts';
import type { Message } from '../../kit/answer.ts';
import { date, snowflake } from '../../kit/fields.ts';
import { type Job, job, type Outbox } from '../../kit/job.ts';
import type { ServerVisit } from '../../kit/visit.ts';
import { isUnposted, type PostedMessage, postedMessage } from '../../outbox/posted-message.ts';
import { championsMessage } from './champions.ts';
import { postMessage } from './post-message.ts';

interface DayKey {
  readonly server: string;
  readonly date: string;
}

const HOUR_MS = 60 * 60 * 1000;
/** A post that had to go without its puzzle gets it by an edit. */
const PUZZLE_RETRY_MS = 60_000;

/** Today's post as it would go, whether or not the server has a channel for it. */
export async function postPreview({ play, server, serverLocale }: ServerVisit): Promise<Message> {
  const post = await play.dailyPost(server, (await play.servers.state(server)).open.date);
  return postMessage({ ...post, setup: { ...post.setup, locale: serverLocale } });
}

/** No two servers share a puzzle, or one's solution would be another's answer. So each is found a day ahead. */
export const nextPuzzle: Job<DayKey> = job(
  'puzzle',
  { server: snowflake, date },
  {
    priority: 'unnoticed',
    async run({ play }, { server, date }) {
      if (date > (await play.servers.state(server)).open.date) await play.dailies.preparePuzzle(server, date);
      return undefined;
    },
  },
);

/** Servers' ids spread that work evenly over the day, away from the posts at either end of it. */
const preparingAt = (server: string, { open }: ServerState): number =>
  open.closesAt - HOUR_MS - (SnowflakeUtil.timestampFrom(server) % (20 * HOUR_MS));

function pingOf({ server, setup: { role } }: DailyPost): APIAllowedMentions {
  return role === server
    ? { parse: [AllowedMentionsTypes.Everyone] }
    : { parse: [], roles: role ? [role] : [] };
}

async function datesPosted(outbox: Outbox, server: string): Promise<string[]> {
  const noted = await dailyPost.noted(outbox, server);
  return noted.flatMap(({ key, copies }) => (copies.length > 0 ? key.date : [])).sort();
}

/** The post at the turn of a server's day: never two in a channel, and after downtime only the open day's. */
export const dailyPost: PostedMessage<DayKey> = postedMessage(
  'post',
  { server: snowflake, date },
  {
    priority: 'scheduled',

    async follow(outbox, change) {
      const { type, server } = change;
      if (type === 'race') return;
      if (type === 'setup') {
        const { open } = await outbox.play.servers.state(server);
        const today = { server, date: open.date };
        if ((await championsPost.copiesOf(outbox, today)).length > 0)
          await outbox.refresh(championsPost, today);
        return outbox.refresh(dailyPost, today);
      }
      const posted = await datesPosted(outbox, server);
      const changed = type === 'removal' ? change.dates : [change.date];
      for (const date of new Set(changed.flatMap((played) => postsStating(played, posted)))) {
        await outbox.refresh(dailyPost, { server, date });
        if (
          (await honoursOn(outbox, { server, date })).length > 0 ||
          (await championsPost.copiesOf(outbox, { server, date })).length > 0
        )
          await outbox.refresh(championsPost, { server, date });
      }
    },

    async draw(outbox, { server, date }, copies = []) {
      const { servers, dailyPost: postOf } = outbox.play;
      const state = await servers.state(server);
      const { setup, open } = state;
      const isOn = wantsPost(setup) && !(await servers.hasLeft(server));
      // Each day's post asks for the next.
      if (isOn && date === open.date) {
        const next = { server, date: dayAfter(setup.calendar, date) };
        await outbox.refresh(dailyPost, next, open.closesAt);
        if (setup.dailies.includes('puzzle'))
          await outbox.refresh(nextPuzzle, next, preparingAt(server, state));
      } else if (isOn) await outbox.refresh(dailyPost, { server, date: open.date }, outbox.now());

      const status = isOn && date === open.date && todaysPost(state);
      // A manager who moves the post back to a channel that has it needs no second one.
      const isBack =
        status === 'left-out' && copies.some(({ channel, id }) => id && channel === setup.channel);
      const dueAt = nextPostAt(state);
      if (status && dueAt < open.closesAt && dueAt > outbox.now())
        await outbox.refresh(dailyPost, { server, date }, dueAt);
      const postIn =
        status === 'due' || isBack || (status && dueAt <= outbox.now()) ? setup.channel : undefined;
      if (postIn === undefined && copies.length === 0) return undefined;
      const post = await postOf(server, date);
      const lacksPuzzle = !post.puzzle && date === open.date && setup.dailies.includes('puzzle');
      const finalAt = post.yesterday.length > 0 ? post.provisionalUntil : undefined;
      return {
        message: () => postMessage(post),
        postIn,
        pings: pingOf(post),
        againAt: lacksPuzzle ? outbox.now() + PUZZLE_RETRY_MS : finalAt,
      };
    },

    async settled(outbox, key, channel, problem) {
      outbox.countDailyPost(key.server, problem ?? 'sent');
      if (problem === 'failed') return;
      if (!problem && (await honoursOn(outbox, key)).length > 0)
        await outbox.refresh(championsPost, key, outbox.now());
      await outbox.play.servers.notePost(key.server, channel, key.date, problem);
      // The panel says so, and a manager who sees no post can then ask for it.
      if (problem === 'not-confirmed')
        await outbox.posted.update(dailyPost.addressOf(key), outbox.now(), (copies) =>
          copies?.filter((copy) => copy.channel !== channel),
        );
    },
  },
);

async function honoursOn(outbox: Outbox, { server, date }: DayKey): Promise<Honours[]> {
  const lastPosted = (await datesPosted(outbox, server)).findLast((each) => each < date);
  return outbox.play.honours(server, date, lastPosted);
}

/** It follows the first post of a week or month, once every server has had its post. */
export const championsPost: PostedMessage<DayKey> = postedMessage(
  'crowned',
  { server: snowflake, date },
  {
    priority: 'unnoticed',
    async draw(outbox, key, copies) {
      const { setup, open } = await outbox.play.servers.state(key.server);
      const honours = await honoursOn(outbox, key);
      const isUnderPost = (await dailyPost.copiesOf(outbox, key)).some(
        ({ channel, id }) => id && channel === setup.channel,
      );
      const isWanted =
        isUnposted(copies) &&
        isUnderPost &&
        key.date === open.date &&
        honours.some(({ champions }) => champions.length > 0);
      return {
        message: () => championsMessage(setup, honours),
        postIn: isWanted ? setup.channel : undefined,
        againAt: honours.find(({ provisionalUntil }) => provisionalUntil)?.provisionalUntil,
      };
    },
  },
);
