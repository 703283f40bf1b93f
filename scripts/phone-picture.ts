import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Page } from 'playwright-core';
import { type Bot, createBot } from '../src/app/bot.ts';
import { createLog } from '../src/app/log.ts';
import { rivalsPlay } from '../src/app/playground-rivals.ts';
import { GAME_KINDS, type GameKind, numberedOrder, writeMove } from '../src/engine/index.ts';
import { type Playground, startPlayground } from '../src/playground/index.ts';
import { connect } from '../src/store/connection.ts';
import { Database, shelves, writeOrder } from '../src/store/index.ts';
import { launchBrowser, sendCommand } from '../test/support/browser.ts';
import { winningLine, wins } from '../test/support/games.ts';
import { startRedis } from '../test/support/redis.ts';

const SHOWN = { czarina: { deal: 60, moves: 51 }, zerline: { deal: 39, moves: 40 } };
const NOON = Date.parse('2027-01-06T12:00Z');
const HOUR_MS = 60 * 60 * 1000;

interface Scene {
  readonly page: Page;
  readonly bot: Bot;
  readonly playground: Playground;
  readonly clock: { now: number };
}

async function boardOf(page: Page, kind: GameKind): Promise<Buffer> {
  const { deal, moves } = SHOWN[kind];
  await sendCommand(page, `/${kind} deal:${deal}`);
  const board = page.locator('article', { hasText: `${kind} #${deal}` });
  for (const [made, move] of winningLine(kind, deal).slice(0, moves).entries()) {
    await board.locator(`[data-value="${made}:${writeMove(move)}"]`).dispatchEvent('click');
  }
  await board.getByText(`${moves} moves`).waitFor();
  return board.screenshot();
}

/** Messages side by side, as the playground shows them at 390 px. Needs Chromium. */
async function onPhones(shoot: (scene: Scene) => Promise<Buffer[]>): Promise<Buffer> {
  const clock = { now: NOON };
  const now = (): number => clock.now;
  const [redis, playground, browser] = await Promise.all([
    startRedis(),
    startPlayground({ port: 0, now }),
    launchBrowser(),
  ]);
  const connection = await connect(redis.url);
  const bot = createBot({
    token: playground.discord.token,
    apiUrl: playground.discord.apiUrl,
    sharding: { shards: 'auto' },
    db: new Database(connection, 'patience'),
    log: createLog('warn'),
    pressesPerMinute: 0,
    solver: { threads: 1 },
    now,
  });
  try {
    await bot.start();
    const page = await browser.newPage({
      viewport: { width: 390, height: 1100 },
      deviceScaleFactor: 1.5,
      timezoneId: 'UTC',
    });
    await page.goto(playground.url);
    const shots = await Promise.all(
      (await shoot({ page, bot, playground, clock })).map((shot) => loadImage(shot)),
    );
    const width = Math.max(...shots.map((shot) => shot.width));
    const canvas = createCanvas(shots.length * width, Math.max(...shots.map((shot) => shot.height)));
    const pen = canvas.getContext('2d');
    shots.forEach((shot, at) => {
      // A shorter one's margin is drawn out to the foot.
      pen.drawImage(shot, 0, shot.height - 4, width, 1, at * width, 0, width, canvas.height);
      pen.drawImage(shot, at * width, 0);
    });
    return await canvas.encode('png');
  } finally {
    await Promise.all([browser.close(), bot.stop()]);
    connection.disconnect();
    await Promise.all([playground.close(), redis.stop()]);
  }
}

/** Each game part of the way through. */
export const boardsOnPhones = (): Promise<Buffer> =>
  onPhones(async ({ page }) => {
    await sendCommand(page, '/settings autoplay:false');
    const shots = [];
    for (const kind of GAME_KINDS) shots.push(await boardOf(page, kind));
    return shots;
  });

const shotOf = (page: Page, words: string): Promise<Buffer> =>
  page.locator('article', { hasText: words }).last().screenshot();

/** The set-up's two pages. */
export const setupOnPhones = (): Promise<Buffer> =>
  onPhones(async ({ page }) => {
    await sendCommand(page, '/daily-setup channel:daily');
    const panel = await shotOf(page, 'Daily set-up');
    await page.getByRole('button', { name: 'More', exact: true }).click();
    return [panel, await shotOf(page, 'Public boards: on')];
  });

/** A day's post, the results of the day before, and a win that was shared. */
export const dailiesOnPhones = (): Promise<Buffer> =>
  onPhones(async ({ page, bot, playground: { serverId: server, rivals }, clock }) => {
    const { deal } = SHOWN.czarina;
    const won = { order: writeOrder(numberedOrder('czarina', deal)), line: wins.czarina[deal] ?? '' };
    await bot.context.store.deals.add(shelves.secretDeals('czarina'), won);
    await sendCommand(page, '/daily-setup channel:card-table');
    await sendCommand(page, '/settings autoplay:false');
    await sendCommand(page, '/daily game:czarina');
    for (const [made, move] of winningLine('czarina', deal).entries())
      await page.locator(`[data-value="${made}:${writeMove(move)}"]`).dispatchEvent('click');
    await page.getByRole('button', { name: 'Share' }).click();
    await page.mouse.move(0, 0);
    const shared = await shotOf(page, 'Play the same');
    const plain = rivals.filter(({ name }) => /^\p{L}+$/u.test(name) && name !== 'Ann');
    await rivalsPlay({ ...bot, server }, plain);
    clock.now += 14 * HOUR_MS;
    const results = await shotOf(page, 'Final results');
    await page.reload();
    return [await shotOf(page, 'Dailies for 7 Jan'), results, shared];
  });
