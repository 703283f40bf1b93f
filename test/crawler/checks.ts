import { expect } from 'vitest';
import { GAME_KINDS } from '../../src/engine/index.ts';
import type { User } from '../../src/playground/index.ts';
import { LANGUAGES, type Words, wordsFor } from '../../src/words/index.ts';
import type { Member } from './cast.ts';
import type { Act, Crawl } from './crawl.ts';
import { backdrop, isPrivate, meaningsOn, peek, postedMessages, solutionOf } from './inside.ts';
import type { Ledger } from './ledger.ts';

export const AFTER_EACH_ACT: ((crawl: Crawl, act: Act) => unknown)[] = [
  nothingWasRefused,
  wasAnswered,
  onlyItsPlayerSeesASecretGame,
  noSecretGameIsReplayed,
  personalPanelsArePrivate,
  privateMeansPrivate,
  exportsKeepSecrets,
];

export const AFTER_EACH_STEP: ((crawl: Crawl) => unknown)[] = [
  nothingWasRefused,
  nobodyIsUnknown,
  statsEqualTheLedger,
  postedMessagesAgree,
];

const VOICES = LANGUAGES.map((language) => wordsFor(language));
const FAILURES = VOICES.flatMap(({ failures }) => [
  failures.bug,
  failures.unreadable,
  failures['store-down'],
]);
const RANKED = ['daily', 'daily-puzzle', 'race'];
/** Controls that belong on a panel of one's own. */
const PERSONAL = ['prefer', 'privacy', 'toggle', 'ask-strike', 'strike', 'archive-day'];

type Attempts = { order?: string; race?: string; date: string }[];
type Exported = Record<'races', Attempts> & { servers: { dailies: Attempts }[] };

/** The races and dates that a member has played in, and that others still can. */
async function secretsOf({ world }: Crawl, ...members: Member[]) {
  const known = members
    .flatMap(({ ledger }) => ledger.games)
    .filter(({ last }) => (last.board.secretUntil ?? 0) > world.clock.now);
  // A race can be ended early, and a day cut short.
  const now = await Promise.all(known.map(({ ref }) => peek(world, ref)));
  return known
    .filter((_, at) => now[at]?.board.secretUntil)
    .map(({ ref }) => ('race' in ref ? ref.race : 'date' in ref && ref.date));
}

function nothingWasRefused({ world: { discord, logs } }: Crawl) {
  // Members delete messages, and nothing tells the bot but this answer to its next edit.
  const refused = discord.rejections.splice(0).filter(({ code }) => code !== 10008);
  expect(
    refused.map(({ error }) => error),
    'Discord refused a request',
  ).toEqual([]);
  expect(
    logs.splice(0).filter((line) => line.includes('"level":"error"')),
    'an error was logged',
  ).toEqual([]);
}

function wasAnswered(_: Crawl, { answer, member }: Act) {
  expect(answer.messages.length, `the answer (${answer.callback}) showed nothing`).toBeGreaterThan(0);
  for (const { text } of member.answered) expect(FAILURES).not.toContain(text);
}

function onlyItsPlayerSeesASecretGame(_: Crawl, { answer }: Act) {
  for (const message of answer.messages) {
    for (const { game } of meaningsOn(message)) {
      if (game && RANKED.includes(game.mode))
        expect(message.privateTo?.id, `who sees a ${game.mode} board`).toBe(game.player);
    }
  }
}

async function noSecretGameIsReplayed(crawl: Crawl, { answer }: Act) {
  const replays = answer.messages.flatMap(meaningsOn).filter(({ name }) => name === 'jump');
  for (const { recording } of replays) {
    const secrets = await secretsOf(crawl, ...crawl.cast.members);
    expect(secrets, 'a replay opened early').not.toContain(recording?.race ?? recording?.date);
  }
}

function personalPanelsArePrivate(_: Crawl, { answer }: Act) {
  for (const message of answer.messages.filter(({ privateTo }) => !privateTo)) {
    expect(
      meaningsOn(message).filter(({ name }) => PERSONAL.includes(name)),
      'a panel is public',
    ).toEqual([]);
    expect(
      message.files.filter(({ name }) => !name.endsWith('.png')),
      'a file is public',
    ).toEqual([]);
  }
}

async function privateMeansPrivate({ world }: Crawl, { answer, member, typed, pressed }: Act) {
  const whose = typed?.command === 'stats' && (typed.options.player as User | undefined);
  if (whose && whose !== member.user && (await isPrivate(world, whose.id)))
    expect(answer.message.text, 'private /stats were shown').not.toContain('###');

  for (const message of answer.messages.filter(({ privateTo }) => !privateTo)) {
    const hides = await isPrivate(world, member.user.id);
    // Share is the player's own wish to post it.
    const isUnasked = pressed?.name !== 'share' && RANKED.includes(pressed?.game?.mode ?? '');
    expect(hides && isUnasked, 'a private result was posted').toBe(false);
    const ref = meaningsOn(message).find(({ game }) => game?.player === member.user.id)?.game;
    const facts = ref && member.ledger.lastSeen(ref)?.board.facts;
    const asked = facts && 'audience' in facts ? facts.audience : undefined;
    if (facts)
      expect(asked ?? (hides ? 'private' : 'public'), `a private game is public:\n${message.text}\n`).toBe(
        'public',
      );
  }
}

async function exportsKeepSecrets(crawl: Crawl, { answer, member }: Act) {
  const file = answer.messages.flatMap(({ files }) => files).find(({ name }) => name.endsWith('.json'));
  if (!file) return;
  for (const { game, board } of member.ledger.games.map(({ last }) => last)) {
    if (
      (board.facts.mode === 'puzzle' || board.facts.mode === 'puzzle-run') &&
      !board.closed &&
      !board.facts.aid
    )
      expect(file.bytes.toString()).not.toContain(`"solution":"${solutionOf(game)!}"`);
  }
  const { races, servers } = JSON.parse(file.bytes.toString()) as Exported;
  const shown = [...races, ...servers.flatMap(({ dailies }) => dailies)].filter(({ order }) => order);
  const secrets = await secretsOf(crawl, member);
  expect(shown.filter(({ race, date }) => secrets.includes(race ?? date))).toEqual([]);
}

function nobodyIsUnknown({ world: { discord }, cast }: Crawl) {
  for (const message of cast.channels.flatMap((channel) => discord.messagesIn(channel).slice(-5)))
    expect(discord.textSeenBy(cast.members[0].user, message)).not.toContain('@unknown-user');
}

/** Whatever changed what the store would draw has had the message edited, unless it was the backdrop. */
async function postedMessagesAgree({ world, drawn }: Crawl) {
  const now = await backdrop(world);
  for (const { id, text } of await postedMessages(world)) {
    const before = drawn.get(id) ?? { text: '', backdrop: now };
    const shown = world.discord.latest({ id });
    if (shown && before.text !== text && before.backdrop === now)
      expect(shown.text, 'a posted message is out of date').toBe(text);
    drawn.set(id, { text, backdrop: now });
  }
}

/** How the lines of `/stats` that give counts must begin. */
function countsIn({ stats, dailyPuzzle }: Words, ledger: Ledger) {
  const lines = GAME_KINDS.flatMap((kind) => {
    const [casual, daily] = [ledger.totals(`casual ${kind}`), ledger.totals(`daily ${kind}`)];
    const streak = stats.casual.streak(ledger.streaks(`casual ${kind}`));
    return [
      ...(casual.played > 0 ? [stats.casual.totals(casual), `-# ${streak}`] : [stats.casual.none]),
      daily.played > 0 ? stats.daily.totals(daily) : stats.daily.none,
    ];
  });
  const { played, won: solved } = ledger.totals('daily puzzle');
  return played > 0 ? [...lines, dailyPuzzle.stats({ played, solved })] : lines;
}

async function statsEqualTheLedger({ touched, world: { discord, channel, bot } }: Crawl) {
  for (const { user, ledger } of touched) {
    const { message } = await discord.command(user, channel, 'stats', { private: true });
    await bot.idle();
    discord.deleteMessage(message);
    const { text } = message;
    const words = VOICES.find(({ stats }) =>
      text.startsWith(stats.heading({ player: '\0' }).split('\0')[0]!),
    );
    const missing = countsIn(words!, ledger);
    for (const line of text.split('\n')) if (missing[0] && line.startsWith(missing[0])) missing.shift();
    expect(missing[0], `/stats of ${user.name} lacks a line:\n${text}\n`).toBeUndefined();
  }
}
