import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Page } from 'playwright-core';
import { createBot } from '../src/app/bot.ts';
import { createLog } from '../src/app/log.ts';
import { GAME_KINDS, type GameKind, writeMove } from '../src/engine/index.ts';
import { startPlayground } from '../src/playground/index.ts';
import { connect } from '../src/store/connection.ts';
import { Database } from '../src/store/index.ts';
import { launchBrowser, sendCommand } from '../test/support/browser.ts';
import { winningLine } from '../test/support/games.ts';
import { startRedis } from '../test/support/redis.ts';

const SHOWN = { czarina: { deal: 60, moves: 51 }, zerline: { deal: 39, moves: 40 } };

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

/** Each game part of the way through, side by side, as the playground shows them at 390 px. Needs Chromium. */
export async function boardsOnPhones(): Promise<Buffer> {
  const [redis, playground, browser] = await Promise.all([
    startRedis(),
    startPlayground({ port: 0 }),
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
    now: Date.now,
  });
  try {
    await bot.start();
    const page = await browser.newPage({ viewport: { width: 390, height: 900 }, deviceScaleFactor: 1.5 });
    await page.goto(playground.url);
    await sendCommand(page, '/settings autoplay:false');
    const shots = [];
    for (const kind of GAME_KINDS) shots.push(await loadImage(await boardOf(page, kind)));
    const width = Math.max(...shots.map((shot) => shot.width));
    const canvas = createCanvas(shots.length * width, Math.min(...shots.map((shot) => shot.height)));
    shots.forEach((shot, at) => canvas.getContext('2d').drawImage(shot, at * width, 0));
    return await canvas.encode('png');
  } finally {
    await Promise.all([browser.close(), bot.stop()]);
    connection.disconnect();
    await Promise.all([playground.close(), redis.stop()]);
  }
}
