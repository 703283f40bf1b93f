import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sendCommand } from '../support/browser.ts';
import { open, textOf } from './toy-page.ts';

const pressByKey = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).press('Enter');

async function topOfLastIsInSight(page: Page) {
  const [message, screen] = [
    await page.locator('article').last().boundingBox(),
    await page.locator('#scroller').boundingBox(),
  ];
  expect(message!.height).toBeGreaterThan(screen!.height);
  expect(Math.abs(message!.y - screen!.y)).toBeLessThanOrEqual(1);
}

test('the focus stays on a button whose count changes, and on a menu', async () => {
  const { page } = await open();
  await sendCommand(page, '/board');
  await pressByKey(page, 'Undo (0)');
  await textOf(page.locator('button:focus')).toBe('Undo (1)');
  await page.getByRole('combobox', { name: 'All moves' }).press('Enter');
  await page.locator('[role=option]:focus').press('Enter');
  await page.getByText('picked first').waitFor();
  await textOf(page.locator('.menu:focus')).toBe('All moves');
});

test('the focus never lands on a card or a Yes, and Tab goes on from their row', async () => {
  const { page } = await open();
  await sendCommand(page, '/board');
  await pressByKey(page, /10♣/);
  await page.getByAltText('Table 1').waitFor();
  await textOf(page.locator('.row:focus')).toContain('10♣');
  await page.keyboard.press('Tab');
  await textOf(page.locator('button:focus')).toBe('10♦ →');
  await pressByKey(page, 'Restart');
  await textOf(page.locator('.row:focus')).toContain('Yes, restart');
  await page.keyboard.press('Tab');
  await textOf(page.locator('button:focus')).toBe('Yes, restart');
});

test('the focus stays in the chat when its message goes', async () => {
  const { page } = await open();
  await sendCommand(page, '/echo private:True');
  await pressByKey(page, 'Dismiss message');
  await page.locator('#scroller:focus').waitFor();
  expect(await page.locator('article').count()).toBe(0);
});

test('a long reply opens at its top: at once, after thinking and after a reload', async () => {
  const { page, bot, last } = await open();
  await sendCommand(page, `/say text:Top${'¶line'.repeat(80)}`);
  await textOf(last).toContain('Top');
  await topOfLastIsInSight(page);
  await sendCommand(page, '/slow');
  await textOf(last).toContain('thinking');
  bot.finishSlowWork();
  await textOf(last).toContain('Done at last');
  await topOfLastIsInSight(page);
  await page.reload();
  await textOf(last).toContain('Done at last');
  await topOfLastIsInSight(page);
});

test('phone view has several sizes, and is remembered', async () => {
  const { page, click } = await open();
  const screen = () => page.locator('main').boundingBox();
  await click('Phone view');
  expect(await screen()).toMatchObject({ width: 430 });
  await page.getByLabel('Phone size').selectOption('320 px wide');
  expect(await screen()).toMatchObject({ width: 320 });
  await page.getByLabel('Phone size').selectOption('390 × 720 px');
  await page.reload();
  expect(await screen()).toMatchObject({ width: 390, height: 720 });
  await click('Phone view');
  await page.reload();
  expect(await screen()).toMatchObject({ width: 970, height: 900 });
});

test('a welcome link whose command needs an option leaves it in the box', async () => {
  const { page, box, click } = await open();
  await click('/say');
  await textOf(page.locator('#notice')).toBe('/say needs the option text.');
  expect(await box.inputValue()).toBe('/say');
});

test('after a restart the page says that games are saved, and how to bring one back', async () => {
  const { page, last, restart } = await open();
  const welcome = page.locator('#welcome');
  await sendCommand(page, '/board');
  await last.waitFor();
  await page.reload();
  await textOf(welcome).toContain('Welcome!');
  await restart();
  await textOf(welcome).toMatch(/has restarted.*games are saved: run a game’s command again/);
  await textOf(last).toBe('');
  await page.reload();
  await textOf(welcome).toContain('has restarted');
});
