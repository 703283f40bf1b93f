import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type GameKind, RULES, writeMove } from '../../src/engine/index.ts';
import { launchBrowser, playAs, sendCommand } from '../support/browser.ts';
import { winningLine } from '../support/games.ts';
import { until } from '../support/player.ts';
import { launchProgram } from '../support/program.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** The real program with no token, as `npm start` runs it, seen at phone width. */
async function openPlayground() {
  const program = launchProgram({ token: '', apiUrl: '' }, {});
  const page = await browser.newPage({ viewport: { width: 1000, height: 1000 } });
  onTestFinished(async () => {
    await page.close();
    expect(await program.kill('SIGTERM')).toBe(0);
    expect(program.printed.stdout).not.toContain('"level":"error"');
  });
  await until(() => program.printed.stdout.includes('Play at'), 60_000);
  await page.goto(/http:\/\/127\.0\.0\.1:\d+/.exec(program.printed.stdout)![0]);
  const tool = (name: string | RegExp) => page.getByRole('button', { name }).click();
  await tool('Phone view');

  const last = page.locator('article').last();
  const state = async () =>
    (await last.count()) === 0
      ? ''
      : last.evaluate(({ dataset }: { dataset: object }) => JSON.stringify(dataset));
  /** Acts, waits for the bot's answer, and checks that none of its button rows wraps. */
  const answered = async (act: () => Promise<unknown>) => {
    const before = await state();
    await act();
    await until(async () => (await state()) !== before && !/thinking|⏳/.test(await last.innerText()));
    const wrapped = await last
      .locator('.row')
      .evaluateAll((rows: { innerText: string; children: Iterable<{ offsetTop: number }> }[]) =>
        rows
          .filter((row) => new Set([...row.children].map(({ offsetTop }) => offsetTop)).size > 1)
          .map(({ innerText }) => innerText),
      );
    expect(wrapped).toEqual([]);
  };
  const press = async (...labels: (string | RegExp)[]) => {
    for (const name of labels) {
      // Any sooner, a press on a new message would be taken for a second tap.
      await page.waitForTimeout(750);
      await answered(() => last.getByRole('button', { name, exact: true }).first().click());
    }
  };
  let lastSource: string | undefined;
  /** With a pile's button where one makes the move, and otherwise from the menu. */
  const move = (notation: string) =>
    answered(async () => {
      const button = last.locator(`[data-custom-id$=":move.${notation}"]`);
      if ((await button.count()) > 0) {
        // Any sooner, the same button again would be a second tap.
        if (notation[0] === lastSource) await page.waitForTimeout(400);
        lastSource = notation[0];
        return button.click();
      }
      await last.getByRole('combobox').click();
      const option = last.locator(`[data-value$=":${notation}"]`);
      while ((await option.count()) === 0) {
        await answered(() => last.locator('[data-value$=":more"]').click());
        await last.getByRole('combobox').click();
      }
      return option.click();
    });
  return {
    page,
    program,
    last,
    tool,
    press,
    move,
    run: (line: string) => answered(() => sendCommand(page, line)),
  };
}

/** Wins deal 2, and expects each pile's button to stay where it was first drawn. */
async function playSteadily({ last, move }: Awaited<ReturnType<typeof openPlayground>>, kind: GameKind) {
  const piles = last.locator('.button', { hasText: /[①-⑧]/ });
  const places = () =>
    piles.evaluateAll((all: { offsetLeft: number; offsetWidth: number }[]) =>
      all.flatMap(({ offsetLeft, offsetWidth }) => [offsetLeft, offsetLeft + offsetWidth]),
    );
  const first = await places();
  expect(first).toHaveLength(2 * RULES[kind].tableau.piles);
  const drift = async () => Math.max(...(await places()).map((edge, at) => Math.abs(edge - first[at]!)));
  for (const each of winningLine(kind, 2)) {
    // Polled, since buttons that a redraw has just replaced measure nothing.
    await expect.poll(drift, { message: `before ${writeMove(each)}` }).toBeLessThanOrEqual(6);
    await move(writeMove(each));
  }
}

test('a newcomer wins Czarina on a phone, and a friend takes up the deal', async () => {
  const game = await openPlayground();
  const { page, program, last, run, press } = game;
  expect(program.printed.stdout.split('\n\n')[0]!.split('\n')).toEqual([
    expect.stringMatching(/no file .*\.env, so this is the playground/),
    'To play on Discord itself:',
    expect.stringContaining('Reset Token'),
    expect.stringContaining('DISCORD_TOKEN='),
  ]);
  await run('/rules');
  await run('/settings autoplay:false');
  await run('/czarina deal:2');
  expect((await last.locator('.picture img').boundingBox())!.width).toBe(340);
  await playSteadily(game, 'czarina');
  expect(await last.innerText()).toContain('You won in 101 moves, unassisted');

  await playAs(page, 'Bob');
  await press('Play this deal');
  expect(await last.innerText()).toMatch(/\*\*Bob\*\* <b> · Czarina #2.*To beat: .*101 moves/s);
});

test('Zerline is won on a screen 360 px wide, with no button sliding', { timeout: 300_000 }, async () => {
  const game = await openPlayground();
  await game.page.selectOption('#phone-size', 'narrow');
  await game.run('/settings autoplay:false');
  await game.run('/zerline deal:2');
  await playSteadily(game, 'zerline');
  expect(await game.last.innerText()).toContain('You won');
});

test('Zerline’s widest labels, its panels and a day of the daily all fit a phone', async () => {
  const { page, last, tool, run, press, move } = await openPlayground();
  await run('/settings autoplay:false');
  await run('/zerline deal:1');
  for (const notation of ['7r', '6r', '1r', '76']) await move(notation);
  await press(/A♣.*(…|\.\.)/, /✕/, 'Hint', 'Do ★', 'More', 'Give up', 'Yes, give up', 'Review');
  await press('Hindsight', 'Replay', 'Previous move', 'Play on from here');

  await run('/daily-setup channel:#daily');
  await run('/daily');
  await press('Play Zerline', 'Skip*', 'More', 'End my attempt', 'Yes, end it');
  expect(await last.innerText()).toContain('1st of 1 so far');
  await tool('Next day');
  await tool('# daily');
  await page.getByText('Server streak: 1 day').waitFor();
  // Not on the last message: when a week or a month turns with the day, its champions follow the post.
  const post = page.locator('article', { hasText: 'Server streak: 1 day' });
  await page.waitForTimeout(750);
  await post.getByRole('button', { name: 'Standings' }).click();
  await page.getByText('Ann is 1st of 1').waitFor();
  await tool('+1 hour');
  await tool('# card-table');
  await run('/daily');
  await press('Open', /Practice$/);
  expect(await last.innerText()).toMatch(/Practice.*Zerline|Zerline.*practice/i);
});
