import { ApplicationCommandOptionType as Option } from 'discord.js';
import { readMoves, writeMove } from '../../src/engine/index.ts';
import type { Channel, Message, OptionValues } from '../../src/playground/index.ts';
import { DEAD_ZERLINE } from '../solver/positions.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { DAY, HOUR } from '../support/world.ts';
import type { Member } from './cast.ts';
import { type Crawl, sortOf } from './crawl.ts';
import { bestLine, controlsOn, LAST_TYPED_DEAL, meaningOf, peek, storeOldRole } from './inside.ts';

/** What can happen in one step, and how often. */
export const STEPS: {
  weight: number;
  take: (crawl: Crawl, member: Member) => Promise<unknown> | undefined;
}[] = [
  { weight: 30, take: (crawl, member) => pressAny(crawl, member, member.answered) },
  { weight: 22, take: (crawl, member) => pressAny(crawl, member, inSight(crawl, member).slice(-25)) },
  { weight: 12, take: pressOld },
  { weight: 22, take: typeAny },
  { weight: 3, take: playWell },
  { weight: 1.5, take: playBadly },
  { weight: 1, take: playRun },
  { weight: 1, take: sharePuzzle },
  { weight: 3, take: quitEarly },
  { weight: 3, take: (crawl) => takeDetour(crawl, crawl.dice.pick(DETOURS)) },
  { weight: 0.6, take: pressRetired },
  { weight: 2, take: (crawl) => wait(crawl, crawl.dice.between(1, 50) * 60_000) },
  { weight: 2, take: (crawl) => wait(crawl, crawl.dice.between(1, 25) * HOUR) },
  { weight: 0.4, take: (crawl) => wait(crawl, crawl.dice.between(1, 3) * 7 * DAY) },
  { weight: 0.4, take: restart },
  { weight: 0.4, take: deleteMessage },
];

/** Enough to turn every page of a menu. A spoiled plan or a lesson that refuses a draw would go on for ever. */
const MOST_PICKS_AT_A_TABLE = 4;
const QUITTING = [/^show .* more$/, / ask quit$/, /^act .* quit$/];

interface Detour {
  command?: string;
  options?: OptionValues;
  before?: typeof awaitRace;
  sorts: RegExp[];
}

/** Ways to what chance alone would seldom reach. Without a command, one starts from a message in sight. */
const DETOURS: Detour[] = [
  {
    command: 'leaderboard',
    options: { game: 'czarina', private: true },
    sorts: [/^strikes/, /^ask-strike/, /^strike czarina/],
  },
  { command: 'czarina', options: { together: true }, sorts: [/^shared-hint/] },
  { command: 'czarina', options: { together: true }, sorts: [/^show shared more/, /^take-turns/] },
  { command: 'czarina', options: { together: true }, sorts: [/^menu/, ...QUITTING, /^together/] },
  { before: awaitRace, sorts: [/^race-post/] },
  { command: 'race', options: { minutes: 5 }, sorts: [/^racers$/, /^stop/, /^racers-page/] },
  { command: 'race', options: { weekly: true }, sorts: [/^racers$/, /^weekly/] },
  { command: 'race', sorts: [/^race-another/] },
  { before: movePost, sorts: [/^post-now/] },
  { command: 'daily-setup', sorts: [/^new-role role/, /^preview/, /^notify/] },
  {
    before: ({ world, cast }) => storeOldRole(world, cast.roles.at(-1)!),
    command: 'daily-setup',
    sorts: [/^confirm-roles/],
  },
  { sorts: [/^replays/, /^watch/] },
  { command: 'race', options: { starts: 'friday 8pm' }, sorts: [/^start-pick/, /^start-race/] },
  { command: 'daily-setup', options: { timezone: 'USA' }, sorts: [/^zone/] },
];

/** The first steps of every crawl, taken before a manager can have turned anything off. */
export const OPENING = [
  winDailies,
  winRace,
  ...DETOURS.map((detour) => (crawl: Crawl) => takeDetour(crawl, detour)),
  playToDeadEnd,
];

/** Ids that a release drew, and this one only answers. */
const RETIRED = ['1:eager'];

/** For options that take any text. */
const TYPED = ['paris', 'USA', 'IST', 'in 2 hours', 'friday 8pm', 'Xqzzy'];

const canSee = ({ user, channels }: Member, { channel, privateTo = user }: Message) =>
  channels.includes(channel) && privateTo === user;

/** Oldest first. What the bot posts at one moment comes in no fixed order, so it is sorted by its buttons. */
function inSight({ world }: Crawl, { user, channels }: Member) {
  const tie = (message: Message) =>
    controlsOn(message)
      .map(({ id }) => sortOf(id))
      .join();
  return [...new Set(channels)]
    .flatMap((channel) => world.discord.messagesIn(channel, user))
    .filter((message) => controlsOn(message).length > 0)
    .sort((a, b) => a.createdAt - b.createdAt || tie(a).localeCompare(tie(b)));
}

const controlsIn = (messages: readonly Message[]) =>
  messages.flatMap((message) =>
    controlsOn(message).flatMap(({ id, disabled }) => (disabled ? [] : { message, id, sort: sortOf(id) })),
  );

/** Prefers the sorts of control that have been pressed least, and above all a control that never was. */
function pressAny(crawl: Crawl, member: Member, messages: readonly Message[]): Promise<unknown> {
  const { dice, presses, unpressed } = crawl;
  const controls = controlsIn(messages);
  const sort = dice.weighted([...new Set(controls.map((each) => each.sort))], (each) =>
    unpressed.has(each.split(' ')[0]!) ? 100 : (1 + (presses.get(each) ?? 0)) ** -3,
  );
  if (sort === undefined) return typeAny(crawl, member);
  return use(crawl, member, dice.pick(controls.filter((each) => each.sort === sort)));
}

/** Presses a button, or picks anything from a menu. */
function use(
  crawl: Crawl,
  member: Member,
  { message, id }: { message: Message; id: string },
): Promise<unknown> {
  const { dice, world, cast } = crawl;
  const menu = [...message.menus, ...message.entityMenus].find((each) => each.custom_id === id);
  if (!menu) return crawl.press(member, message, id);
  if (!('options' in menu)) {
    const picked =
      'channel_types' in menu
        ? dice.pick(cast.channels)
        : dice.pick(cast.roles.filter((role) => role !== world.server.everyone));
    return crawl.press(member, message, id, picked);
  }
  // Picking what a menu already shows sends nothing.
  const shown =
    world.discord.selected(member.user, message, id) ?? menu.options.find((each) => each.default)?.value;
  const others = menu.options.filter(({ value }) => value !== shown);
  return others.length > 0
    ? crawl.press(member, message, id, dice.pick(others).value)
    : typeAny(crawl, member);
}

/** Scrolls back to some message, which may have been edited or deleted since the app drew it. */
function pressOld(crawl: Crawl, member: Member) {
  const { dice, history } = crawl;
  const old = dice.chance(0.5)
    ? history.filter((message) => canSee(member, message))
    : inSight(crawl, member);
  return pressAny(
    crawl,
    member,
    old.slice(0, 10).map(() => dice.pick(old)),
  );
}

/** Any command that the picker offers, with some of its options. */
async function typeAny(crawl: Crawl, member: Member) {
  const { dice, world } = crawl;
  const channel = dice.pick(member.channels);
  const command = dice.pick(world.discord.commandsFor(member.user, channel));
  const values: Record<string, OptionValues[string]> = {};
  for (const option of command.options) {
    if (option.required || dice.chance(0.3))
      values[option.name] = await anyValue(crawl, member, channel, command.name, option);
  }
  await crawl.type(member, command.name, values, channel);
}

type CommandOption = ReturnType<Crawl['world']['discord']['commandsFor']>[number]['options'][number];

async function anyValue(
  { dice, cast, world }: Crawl,
  { user }: Member,
  channel: Channel,
  command: string,
  option: CommandOption,
) {
  if ('choices' in option && option.choices?.length)
    return dice.pick<{ value: string | number }>(option.choices).value;
  switch (Option[option.type]) {
    case 'Boolean':
      return dice.chance(0.5);
    case 'Integer': {
      const { min_value: least = 0, max_value: most = 9 } = option as {
        min_value?: number;
        max_value?: number;
      };
      return dice.between(least, option.name === 'deal' ? LAST_TYPED_DEAL : Math.min(most, least + 60));
    }
    case 'User':
      return dice.pick(cast.members).user;
    case 'Channel':
      return dice.pick(cast.channels);
    case 'Role':
      return dice.pick(cast.roles);
    default: {
      const typed = dice.pick(TYPED);
      const { choices } = await world.discord.autocomplete(user, channel, command, { [option.name]: typed });
      return choices.length > 0 && dice.chance(0.5) ? dice.pick(choices).value : typed;
    }
  }
}

/** A board that takes moves: the one just shown, or else one that the member asks for. */
async function boardInPlay(crawl: Crawl, member: Member) {
  const find = () => member.answered.find((message) => moveMenuOf(message, member));
  const { dice } = crawl;
  if (find() && dice.chance(0.7)) return find();
  // A game of Zerline takes three times as long.
  const game = dice.chance(0.8) ? 'czarina' : 'zerline';
  if (dice.chance(0.45)) await crawl.type(member, dice.chance(0.3) ? 'puzzle' : game);
  else if (dice.chance(0.7)) await crawl.type(member, 'daily', { game: dice.chance(0.5) ? 'puzzle' : game });
  else {
    const joinOn = (message: Message) => controlsOn(message).find(({ id }) => meaningOf(id).name === 'join');
    const race =
      inSight(crawl, member).slice(-25).findLast(joinOn) ??
      (await crawl.type(member, 'race', { game })).find(joinOn);
    if (race) await crawl.press(member, race, joinOn(race)!.id);
  }
  return find();
}

function moveMenuOf({ menus }: Message, { user }: Member) {
  const menu = menus.find(({ custom_id }) => meaningOf(custom_id).name === 'menu');
  const game = menu && meaningOf(menu.custom_id).game;
  return menu && game && (game.player ?? user.id) === user.id && !menu.disabled
    ? { id: menu.custom_id, game, values: menu.options.map(({ value }) => value) }
    : undefined;
}

/** Picks from the move menu for as long as `choose` finds something there. */
async function playOn(
  crawl: Crawl,
  member: Member,
  board: Message | undefined,
  choose: (
    menu: NonNullable<ReturnType<typeof moveMenuOf>>,
  ) => Promise<string | undefined> | string | undefined,
) {
  const picksAt: Record<string, number> = {};
  for (let current = board && crawl.world.discord.latest(board); current;) {
    const menu = moveMenuOf(current, member);
    const value = menu && (await choose(menu));
    if (!menu || !value || value === crawl.world.discord.selected(member.user, current, menu.id)) return;
    if ((picksAt[menu.id] = (picksAt[menu.id] ?? 0) + 1) > MOST_PICKS_AT_A_TABLE) return;
    const { id } = current;
    current = (await crawl.press(member, current, menu.id, value)).find((message) => message.id === id);
  }
}

/** Follows a winning line, to the end or to just short of it. */
async function playWell(crawl: Crawl, member: Member) {
  const board = await boardInPlay(crawl, member);
  await playBest(crawl, member, board, crawl.dice.chance(0.25) ? crawl.dice.between(1, 12) : 0);
}

/** Solves a puzzle or two of a run, ends it, shares it, and starts another. */
async function playRun(crawl: Crawl, member: Member) {
  await crawl.type(member, 'puzzle', { run: true });
  for (let left = crawl.dice.between(1, 2); left > 0; left--) {
    await playBest(crawl, member, member.answered[0], 0);
    await follow(crawl, member, [/^run-on/]);
  }
  await follow(crawl, member, [...QUITTING, /^share puzzle-run/, /^run$/]);
}

async function sharePuzzle(crawl: Crawl, member: Member) {
  await crawl.type(member, 'puzzle');
  await playBest(crawl, member, member.answered[0], 0);
  await follow(crawl, member, [/^share puzzle/, /^same-puzzle/]);
  await playBest(crawl, member, member.answered[0], 0);
}

async function playBest(crawl: Crawl, member: Member, board: Message | undefined, spare: number) {
  let plan: { from: number; line: string[] } | undefined;
  await playOn(crawl, member, board, async ({ game, values }) => {
    const now = member.ledger.lastSeen(game) ?? (await peek(crawl.world, game));
    if (!now) return undefined;
    if (!plan || now.game.expected)
      plan = { from: now.board.moves, line: bestLine(now)?.map(writeMove) ?? [] };
    const left = plan.line.slice(now.board.moves - plan.from);
    if (left.length <= spare) return undefined;
    return (
      values.find((value) => value.endsWith(`:${left[0]!}`)) ??
      values.find((value) => value.endsWith(':more'))
    );
  });
}

/** Draws the stock away, moves at random, and asks what went wrong. */
async function playBadly(crawl: Crawl, member: Member) {
  let tries = 8;
  await playOn(
    crawl,
    member,
    await boardInPlay(crawl, member),
    ({ values }) =>
      values.find((value) => value.endsWith(':d')) ?? (tries-- > 0 ? crawl.dice.pick(values) : undefined),
  );
  await follow(crawl, member, [...QUITTING, /^review/, /^finding/, /^again/]);
}

/** Has no autoplay to spoil a line, and no picture to wait for. */
const plainPlayer = ({ cast }: Crawl) => cast.members[3];

async function winDailies(crawl: Crawl) {
  const member = plainPlayer(crawl);
  for (const game of ['czarina', 'puzzle'])
    await playBest(crawl, member, (await crawl.type(member, 'daily', { game }))[0], 0);
}

async function winRace(crawl: Crawl) {
  const member = plainPlayer(crawl);
  const race = await crawl.type(member, 'race', { minutes: 30 });
  await follow(crawl, member, [/^join/]);
  await playBest(crawl, member, member.answered[0], 0);
  wait(crawl, 30 * 60_000);
  member.answered = race;
  await follow(crawl, member, [/^racers$/, /^watch/]);
}

async function playToDeadEnd(crawl: Crawl) {
  const member = plainPlayer(crawl);
  const [board] = await crawl.type(member, 'zerline', { deal: 77 });
  const line = readMoves(DEAD_ZERLINE[77]).map(writeMove);
  await playOn(crawl, member, board, ({ values }) => {
    const move = line.shift();
    return move && values.find((value) => value.endsWith(`:${move}`));
  });
}

/** Presses a control of each sort in turn, where the latest answer has one. */
async function follow(crawl: Crawl, member: Member, sorts: readonly RegExp[]) {
  for (const sort of sorts) {
    const offered = controlsIn(member.answered).filter((each) => sort.test(each.sort));
    if (offered.length > 0) await use(crawl, member, crawl.dice.pick(offered));
  }
}

/** A few moves and an end, which makes a result for the standings. */
async function quitEarly(crawl: Crawl, member: Member) {
  let moves = crawl.dice.between(1, 5);
  await playOn(crawl, member, await boardInPlay(crawl, member), ({ values }) =>
    moves-- > 0 ? values[0] : undefined,
  );
  await follow(crawl, member, QUITTING);
}

async function takeDetour(crawl: Crawl, { command, options, before, sorts }: Detour) {
  const [manager] = crawl.cast.members;
  await before?.(crawl, manager);
  if (command) await crawl.type(manager, command, options);
  else
    manager.answered = inSight(crawl, manager)
      .filter((message) => controlsIn([message]).some(({ sort }) => sorts[0]!.test(sort)))
      .slice(-1);
  await follow(crawl, manager, sorts);
}

/** Sets the daily post up in a channel that has not had today's. */
async function movePost(crawl: Crawl, member: Member) {
  const channel = crawl.world.server.addChannel({ name: `daily-${crawl.trail.length}` });
  await crawl.type(member, 'daily-setup', { channel });
}

/** Joins a race that is set for later, and waits for its start signal. */
async function awaitRace(crawl: Crawl, member: Member) {
  const seconds = 600;
  await crawl.type(member, 'race', { starts: `<t:${Math.floor(crawl.world.clock.now / 1000) + seconds}>` });
  await follow(crawl, member, [/^join/]);
  await outboxIsIdle(crawl.world);
  wait(crawl, seconds * 1000);
  await outboxIsIdle(crawl.world);
}

async function pressRetired(crawl: Crawl, member: Member) {
  const [panel] = await crawl.type(member, 'privacy');
  await crawl.press(member, panel!, crawl.dice.pick(RETIRED), undefined, { forged: true });
}

function wait(crawl: Crawl, ms: number): undefined {
  crawl.world.clock.now += ms;
  crawl.tell(`the clock jumps to ${new Date(crawl.world.clock.now).toISOString()}`);
  for (const member of crawl.cast.members) crawl.touched.add(member);
}

async function restart(crawl: Crawl) {
  crawl.tell('the bot restarts');
  await crawl.world.bot.stop();
  crawl.world.bot = await crawl.world.startBot();
}

function deleteMessage(crawl: Crawl, member: Member): undefined {
  const message = inSight(crawl, member).at(-crawl.dice.between(1, 10));
  if (!message) return;
  crawl.tell(`${member.user.name} deletes “${message.text.split('\n')[0]!}”`);
  crawl.world.discord.deleteMessage(message);
}
