import { expect, test } from 'vitest';
import type { Channel, Server } from '../../src/playground/index.ts';
import { finishDaily, postedIn } from '../support/dailies.ts';
import { winningLine } from '../support/games.ts';
import { outboxIsIdle } from '../support/outbox.ts';
import type { Player } from '../support/player.ts';
import { MINUTE, openRace, raceThrough, showing } from '../support/races.ts';
import { dailyPostsIn } from '../support/stock.ts';
import { DAY, HOUR, startWorld } from '../support/world.ts';

const FIRST_MONDAY = Date.parse('2027-01-04T00:00Z');
/** In deal 2, these leave one, two and three cards home. */
const [IDLE, FAIR, GOOD] = ['d', '1f', '1f 1f'];

test(
  'five weeks on two servers, with champions, roles, a strike and races',
  { timeout: 600_000 },
  async () => {
    // The bot's rhythm is twenty times the usual here, and so is Discord's limit on edits.
    const world = await startWorld({ discord: { sharedShards: 'alternate', oldEditWindowMs: 300 } });
    const { discord, clock, ann, join, stockDailies } = world;
    clock.now = FIRST_MONDAY + 12 * HOUR;
    const second = await world.startBot();
    const [cy, di] = [join('Cy'), join('Di')];

    async function open(server: Server, lounge: Channel, options: object) {
      server.letBotManageRoles();
      server.letManageRoles(ann.user);
      const [daily, role] = [server.addChannel({ name: 'daily' }), server.addRole({ name: 'Champions' })];
      await ann.in(lounge).run('daily-setup', { channel: daily, champions: role, ...options });
      const holders = () => [cy, di].filter(({ user }) => server.rolesOf(user).includes(role));
      return { lounge, daily, holders };
    }
    const opera = discord.addServer({ name: 'Opera' });
    opera.addManager(ann.user);
    const palace = await open(world.server, world.channel, {});
    // Its day turns at 08:00 UTC.
    const abroad = await open(opera, opera.addChannel({ name: 'foyer' }), {
      timezone: 'Europe/Berlin',
      hour: 9,
    });

    async function playDay(
      club: typeof palace,
      date: string,
      best: Player,
      other: Player,
      otherMoves: string,
    ) {
      await stockDailies('czarina', 2);
      await finishDaily(best.in(club.lounge), GOOD);
      await finishDaily(other.in(club.lounge), otherMoves);
      await postedIn(
        world,
        club.daily,
        new RegExp(`Results for ${date}.*2 players\n🥇 ${best.user.name}`, 's'),
      );
    }

    async function race(club: typeof palace, winner: Player, other: Player) {
      const message = await openRace(world, ann.in(club.lounge), { game: 'czarina', minutes: 10 });
      await raceThrough(winner.in(club.lounge), message, winningLine('czarina', 2).slice(0, 8));
      await raceThrough(other.in(club.lounge), message, winningLine('czarina', 2).slice(0, 1));
      clock.now += 10 * MINUTE;
      await showing(world, message, new RegExp(`race is over.*🥇 ${winner.user.name}`, 's'));
    }

    const dateOf = (day: number) =>
      new Date(FIRST_MONDAY + day * DAY).toLocaleDateString('en-GB', {
        day: 'numeric',
        month: 'short',
        timeZone: 'UTC',
      });
    const championsText = (length: string, { user }: Player) =>
      `Last ${length}’s champions\n**Czarina** · ${user.name}`;

    async function championsUnder({ daily }: typeof palace, monday: RegExp) {
      const post = await postedIn(world, daily, monday);
      await outboxIsIdle(world);
      const [above, champions] = dailyPostsIn(discord, daily).slice(-2);
      expect(above!.id).toBe(post.id);
      return champions!;
    }

    for (let week = 0; week < 5; week++) {
      // They take turns at the palace. Abroad Di always leads, and Cy sends no card home.
      const [leader, runnerUp] = week % 2 ? [di, cy] : [cy, di];
      for (let day = 7 * week; day < 7 * week + 7; day++) {
        clock.now = FIRST_MONDAY + day * DAY + 12 * HOUR;
        if (day > 0)
          for (const { daily } of [palace, abroad])
            await postedIn(world, daily, new RegExp(`Dailies for ${dateOf(day)}`));
        await playDay(palace, dateOf(day), leader, runnerUp, FAIR);
        await playDay(abroad, dateOf(day), di, cy, IDLE);
        if (day % 7 === 4) await race(week % 2 ? abroad : palace, runnerUp, leader);
      }

      const monday = new RegExp(`Dailies for ${dateOf(7 * week + 7)}`);
      const before = palace.holders();
      clock.now = FIRST_MONDAY + (week + 1) * 7 * DAY;
      const post = await championsUnder(palace, monday);
      expect(post.text).toContain(`${championsText('week', leader)}\n-# Provisional`);
      await outboxIsIdle(world);
      expect(palace.holders()).toEqual(before);

      if (week === 2) await Promise.all([world.bot.stop(), second.stop()]);
      clock.now += 10 * HOUR;
      if (week === 2) await world.startBot();
      expect((await championsUnder(abroad, monday)).text).toContain(championsText('week', di));
      await showing(world, post, /^(?!.*Provisional)/s);
      await outboxIsIdle(world);
      expect([palace.holders(), abroad.holders()]).toEqual([[leader], [di]]);

      if (week === 3) {
        // Level over January, until Di's last three days are struck: she also loses her week, by 12 cards to 14.
        expect(discord.latest(post)!.text).toMatch(/Last month’s champions\n.* · (Cy and Di|Di and Cy)/);
        let list = await ann.press(
          await ann.run('leaderboard', { period: 'last-week', private: true }),
          'Strike a result',
        );
        for (let struck = 0; struck < 3; struck++)
          list = await ann.press(list, 'Strike', 'Yes, strike it', 'Day before');
        await outboxIsIdle(world);
        // Each strike corrects three old messages, which is more than a channel takes at once. They wait their turn.
        expect(discord.rejections.splice(0).filter(({ code }) => code !== 30046)).toEqual([]);
        for (const day of [26, 27, 28])
          expect(
            (await postedIn(world, palace.daily, new RegExp(`Dailies for ${dateOf(day)}`))).text,
          ).not.toContain('Di');
        for (const length of ['week', 'month'])
          expect(`${discord.latest(post)!.text}\n`).toContain(`${championsText(length, cy)}\n`);
        expect([palace.holders(), abroad.holders()]).toEqual([[cy], [di]]);
      }
    }

    expect((await ann.run('leaderboard', { period: 'last-month' })).text).toContain(
      '🥇 Cy · 70 cards home\n🥈 Di · 61',
    );
    expect((await ann.in(abroad.lounge).run('leaderboard', { period: 'last-week' })).text).toContain(
      '🥇 Di · 21 cards home\n**2.** Cy · 7 cards home',
    );
    expect((await cy.run('stats')).text).toMatch(/month \*\*×1.*week \*\*×4.*35 days.*7, 14 and 30 days/s);
    expect((await di.run('stats')).text).toMatch(/month \*\*×1.*week \*\*×6/s);
    for (const { daily } of [palace, abroad]) {
      const texts = dailyPostsIn(discord, daily).map(({ text }) => text);
      const count = (words: string) => texts.filter((text) => text.includes(words)).length;
      expect(['Dailies for', 'Results for', 'Last week', 'Last month'].map(count)).toEqual([35, 35, 5, 1]);
    }
    expect(discord.messagesIn(palace.lounge).filter(({ text }) => text.includes('/13'))).toEqual([]);
  },
);
