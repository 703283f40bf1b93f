import { describe, expect, test } from 'vitest';
import { dayResults } from '../../src/discord/features/daily/results.ts';
import { DAILY_KINDS } from '../../src/play/index.ts';
import { LANGUAGES, localesOf, wordsFor } from '../../src/words/index.ts';
import { addFinished, addResult, deleteData, finishDaily, postedIn } from '../support/dailies.ts';
import { winningLine } from '../support/games.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import { buttonOf, labelsOf, plain, until } from '../support/player.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, fullRound, HOUR, startWorld } from '../support/world.ts';

describe('finishing a daily', () => {
  test('shows the place so far, the streak, a best, and what is next', async () => {
    const world = await startWorld();
    const { ann, clock, stockDailies } = world;
    await stockDailies('czarina', 2, 2, 2, 2);
    await addResult(world, '1', 30);
    const first = await finishDaily(ann, 'd');
    expect(first.text).toContain('**2nd** of 2 so far · 🔥 Streak: 1 day');
    expect(first.text).not.toMatch(/\bpar\b|best/i);
    expect(labelsOf(first)[0]).toBe('Daily Zerline');
    for (const [moves, verdict] of [
      ['1f', 'Your best yet'],
      ['1f', 'equals your best'],
      ['d', 'Your best: 2/52 home'],
    ] as const) {
      await ann.followUp();
      clock.now += DAY;
      expect((await finishDaily(ann, moves)).text).toContain(verdict);
    }
  });

  test('marks a milestone, which the record keeps, and offers a puzzle when all are played', async () => {
    const world = await startWorld();
    const { ann, clock, stockDailies } = world;
    await stockDailies('czarina', 2);
    for (let day = 1; day <= 7; day++) await addResult(world, ann.user.id, 5, `2027-01-0${day}`, 'zerline');
    await addResult(world, ann.user.id, 0, '2027-01-07', 'puzzle');
    clock.now += DAY;
    const over = await finishDaily(ann, 'd');
    expect(over.text).toMatch(/7 days in a row!.*played all of today’s/s);
    expect(over.buttons[0]!.custom_id).toBe('1:puzzle');
    await ann.followUp();
    clock.now += 5 * DAY;
    expect((await ann.run('stats')).text).toMatch(/0 days.*milestones: 7 days.*milestone: 14 days/s);
  });

  test('posts a card with a bar for each suit, and par only beside a win', async () => {
    const { ann, bob, stockDailies } = await startWorld();
    await stockDailies('czarina', 2);
    await finishDaily(ann, '1f');
    const [, ...card] = plain((await ann.followUp()).text).split('\n');
    expect(card.join()).toMatch(/^([🟩⬛]{7} [♣♦♥♠] [01]\/13,){4}2\/52 home$/u);
    expect(card.filter((line) => line.startsWith('🟩⬛'))).toHaveLength(2);
    await finishDaily(bob, winningLine('czarina', 2));
    expect(plain((await bob.followUp()).text)).toMatch(/(🟨{7} . 13\/13\n){4}.*level with par/u);
  });
});

describe('the day’s results', () => {
  async function startGathering() {
    const world = await startWorld({ discord: { sharedShards: 'alternate', oldEditWindowMs: 300 } });
    const daily = world.server.addChannel({ name: 'daily' });
    await world.stockDailies('czarina', 2);
    await world.ann.run('daily-setup', { channel: daily });
    return { ...world, daily };
  }

  test('gather in one message with two processes, follow strikes and deletions, and become final', async () => {
    const world = await startGathering();
    const { ann, bob, join, discord, channel, daily, clock } = world;
    await world.startBot();
    const cy = join('Cy');
    await cy.press(await cy.run('daily', { game: 'czarina' }), /^Draw/);
    await Promise.all([finishDaily(ann, '1f'), finishDaily(bob, 'd')]);
    const message = await postedIn(world, daily, /3 players\n🥇 Ann · 2\/52 home\n/);
    await outboxIsIdle(world);
    const now = () => discord.latest(message)!.text;
    expect(now().match(/.*still playing/g)).toEqual(['**2.** Cy (still playing']);
    expect([dailyPostsIn(discord, daily).length, discord.messagesIn(channel)]).toEqual([1, []]);

    await ann.press(await ann.press(message, 'Standings'), 'Strike a result', 'Strike', 'Yes, strike it');
    await until(() => !now().includes('Ann'));
    await deleteData(bob);
    await until(() => !now().includes('Bob'));
    clock.now += 13 * HOUR;
    await until(() => now().includes('Final results'));
    expect(now()).not.toContain('still playing');
  });

  test('come back if their message is deleted, and come as cards where the bot cannot write', async () => {
    const world = await startGathering();
    const { ann, bob, join, discord, daily } = world;
    await finishDaily(ann, '1f');
    discord.deleteMessage(await postedIn(world, daily, /Ann/));
    await finishDaily(bob, 'd');
    await postedIn(world, daily, /Ann.*Bob/s);
    expect(discord.rejections.splice(0).map(({ code }) => code)).toEqual([10008]);

    daily.denyBot('SendMessages');
    const cy = join('Cy');
    await finishDaily(cy, 'd');
    expect((await cy.followUp()).text).toContain('1/52 home');
  });

  test('are posted once though Discord’s answer is lost', async () => {
    const world = await startGathering();
    const { ann, discord, daily } = world;
    discord.inject({ route: 'post', answer: 'closed' });
    await finishDaily(ann, '1f');
    await outboxIsIdle(world);
    expect(discord.requests.filter(({ route }) => route === 'post')).toHaveLength(2);
    expect(dailyPostsIn(discord, daily)).toHaveLength(1);
  });

  test('of 1,000 finishers with the longest names fit in every language, in a few edits, as does the post', async () => {
    const world = await startGathering();
    const { ann, bot, store, server, discord, daily, clock } = world;
    const date = '2027-01-31';
    clock.now = Date.parse(`${date}T12:00Z`);
    await postedIn(world, daily, /31 Jan/);
    const finish = async (at: number) => {
      const player = `${10n ** 18n + BigInt(at)}`;
      const kind = DAILY_KINDS[at % 3]!;
      const won =
        kind === 'puzzle'
          ? { home: 0, solved: true as const, tries: 3 }
          : { home: kind === 'czarina' ? 52 : 104, moves: 999 };
      await addFinished(world, player, won, date, kind);
      await store.standings.noteName(server.id, player, '🃏'.repeat(32));
      await bot.outbox.refresh(dayResults, { server: server.id, date });
    };
    for (let first = 0; first < 1000; first += 50)
      await Promise.all(Array.from({ length: 50 }, (_, at) => finish(first + at)));
    const message = await postedIn(world, daily, /334 players.*with 331 others.*333 players.*333 players/s);
    expect(discord.requests.filter(({ route }) => route === 'editMessage').length).toBeLessThan(100);

    for (const language of LANGUAGES) {
      await ann.run('daily-setup', { language });
      await bot.outbox.refresh(dayResults, { server: server.id, date });
      const words = wordsFor(language);
      await until(() =>
        discord.latest(message)!.text.includes(words.standings.tied({ result: '', count: 331 })),
      );
    }
    await ann.run('daily-setup', { language: 'en' });
    clock.now += 12 * HOUR;
    await postedIn(world, daily, /Yesterday.*🃏… and 333 others.*Czarina/s);
    const post = await postedIn(world, daily, /Last week.*others.*Last month/s);
    await outboxIsIdle(world);
    for (const language of LANGUAGES) {
      await ann.run('daily-setup', { language });
      const { champions } = wordsFor(language).daily.post;
      await until(() => discord.latest(post)!.text.includes(champions.month));
    }
  });
});

test('what the server reads follows its language in Discord, or the one that was set', async () => {
  const world = await startWorld();
  const { ann, server, channel, clock, discord } = world;
  const language = LANGUAGES.at(-1)!;
  const words = wordsFor(language);
  await ann.run('daily-setup', { channel });
  server.locale = localesOf(language)[0]!;
  expect((await ann.run('leaderboard')).text).toContain(words.standings.nobodyYet);
  expect((await ann.run('leaderboard', { private: true })).text).toContain('Nobody has played');
  clock.now += DAY;
  await until(() => dailyPostsIn(discord, channel).length > 0);
  expect(dailyPostsIn(discord, channel)[0]!.text).toContain(words.daily.post.noStreak);
  await ann.choose(await ann.run('daily-setup', { language: 'en', timezone: 'IST' }), 'Asia/Kolkata');
  expect((await world.store.servers.setup(server.id)).value.language).toBe('en');
  expect((await ann.run('leaderboard')).text).toContain('Nobody has played');
});

test('Post now posts once, the set-up says when the next comes, and an empty yesterday is left out', async () => {
  const world = await startWorld();
  const { ann, bob, discord, channel, clock } = world;
  expect(buttonOf(await ann.run('daily-setup'), 'Post now').disabled).toBe(true);
  const panel = await ann.run('daily-setup', { channel });
  expect(panel.text).toContain(`next post comes <t:${(clock.now + 12 * HOUR) / 1000}:R>`);
  expect((await bob.forge(await bob.run('rules'), '1:post-now')).text).toContain('Manage Server');
  expect((await ann.press(panel, 'Post now')).text).toContain('on its way');
  expect((await postedIn(world, channel, /6 Jan/)).text).not.toMatch(/yesterday/i);

  await until(async () => (await ann.run('daily-setup')).text.includes('next post comes'));
  clock.now += HOUR;
  await ann.forge(await ann.run('daily-setup', { channel }), '1:post-now');
  await fullRound(world.bot, 'posts');
  clock.now += DAY;
  await postedIn(world, channel, /7 Jan/);
  expect(dailyPostsIn(discord, channel)).toHaveLength(2);
});

test('the archive reaches every day that is kept, with its result, review, replay and practice', async () => {
  const { ann, bob, clock, stockDailies } = await startWorld();
  expect((await ann.press(await ann.run('daily'), 'Earlier days')).text).toContain('no earlier days');
  await stockDailies('czarina', ...Array<number>(35).fill(2));
  await finishDaily(ann, '1f');
  await ann.followUp();
  for (let day = 1; day < 35; day++) {
    clock.now += DAY;
    if (day !== 33) await bob.run('daily', { game: 'czarina' });
  }
  clock.now += DAY;
  const latest = await ann.press(await ann.run('daily'), 'Earlier days');
  expect(latest.text).toMatch(/9 Feb.*Not played/s);
  expect((await ann.press(latest, 'Day before')).text).toContain('7 Feb');
  const earliestIn = ({ menus }: typeof latest) => menus[0]!.options.at(-1)!;
  const further = await ann.choose(ann.last.message, earliestIn(latest).value);
  expect(earliestIn(further)).toMatchObject({ label: '6 Jan', description: 'Czarina: 2/52 home' });
  const first = await ann.choose(further, '2027-01-06');
  expect(first).toMatchObject({ id: latest.id, privateTo: ann.user });
  expect(first.text).toContain('Finished: 2/52 home · 1st of 1');
  expect(buttonOf(first, 'Day before').disabled).toBe(true);

  const board = await ann.press(first, 'Open');
  expect(labelsOf(await ann.settled(await ann.press(board, 'Review')))).toContain('Replay');
  expect((await ann.press(board, 'Replay', 'Next move')).text).toContain('Q♣\uFE0E home');
  expect((await ann.press(board, 'Practice')).text).toContain('practice, 6 Jan');
  expect((await ann.forge(first, '1:archive:2027-02-10:on')).text).toContain('9 Feb');
});

test('bringing a game back collapses its previous public board, unless the channel is hidden from the bot', async () => {
  const { ann, discord, server, bot } = await startWorld();
  const first = await ann.run('czarina', { deal: 2 });
  const hidden = server.addChannel({ name: 'hidden' });
  hidden.denyBot('ViewChannel');
  const second = await ann.in(hidden).run('czarina');
  await until(() => discord.latest(first)!.text.includes('moved to a newer board'));
  expect(discord.latest(first)).toMatchObject({ buttons: [], files: [] });
  await ann.run('czarina');
  await bot.stop();
  expect(discord.latest(second)!.text).toBe(second.text);
});
