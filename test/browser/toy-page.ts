import type { Locator } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { startPlayground } from '../../src/playground/index.ts';
import { launchBrowser, playAs } from '../support/browser.ts';
import { startToyBot } from './toy-bot.ts';

export const DAY_MS = 86_400_000;
export const START = Date.UTC(2026, 5, 1, 12);

async function serve(port: number) {
  let now = START;
  const nextDay = () => {
    now += DAY_MS;
    return Promise.resolve('It is tomorrow.');
  };
  const playground = await startPlayground({
    port,
    now: () => now,
    controls: ['Others play', 'Next day', 'Next week', '+1 hour'].map((label) => ({ label, run: nextDay })),
  });
  const bot = await startToyBot(playground.discord);
  const stop = async () => {
    await bot.client.destroy();
    await playground.close();
  };
  return { url: playground.url, bot, stop };
}

/** The page, with the toy bot behind it. It must raise no error and break no rule of its security policy. */
export async function open(viewport = { width: 1200, height: 900 }) {
  let served = await serve(0);
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport, locale: 'en-US' });
  page.setDefaultTimeout(15_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.text().includes('Content Security') && errors.push(line.text()));
  onTestFinished(async () => {
    await browser.close();
    await served.stop();
    expect(errors).toEqual([]);
  });
  await page.goto(served.url);
  await page.locator('#welcome button').first().waitFor();
  return {
    page,
    bot: served.bot,
    box: page.locator('#command'),
    last: page.locator('article').last(),
    click: (name: string | RegExp) => page.getByRole('button', { name }).click(),
    playAs: (name: string) => playAs(page, name),
    restart: async () => {
      await served.stop();
      served = await serve(Number(new URL(served.url).port));
    },
  };
}

export const textOf = (locator: Locator) =>
  expect.poll(async () => (await locator.allTextContents()).join('|'));
