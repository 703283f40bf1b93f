import { expect, test } from 'vitest';
import { sendCommand } from '../support/browser.ts';
import { DAY_MS, open, START, textOf } from './toy-page.ts';

test.each([320, 390, 1280])('in a window %i px wide, the whole toolbar can be read', async (width) => {
  const { page } = await open({ width, height: 720 });
  if (width > 720) await page.getByRole('button', { name: 'Phone view' }).click();
  const bar = (await page.locator('nav').boundingBox())!;
  const tools = await page.locator('#controls button').all();
  expect(tools).toHaveLength(4);
  for (const tool of tools) {
    const box = (await tool.boundingBox())!;
    expect(box.x + box.width).toBeLessThanOrEqual(bar.x + bar.width);
  }
  expect((await page.getByLabel('Play as').boundingBox())!.width).toBeGreaterThan(150);
});

test('times are told in the player’s language', async () => {
  const { page, last } = await open();
  await sendCommand(page, `/say text:<t:${(START + 3 * DAY_MS) / 1000}:R>`);
  await textOf(last.locator('.markdown time')).toBe('in 3 days');
  await page.selectOption('#language', 'de');
  await textOf(last.locator('.markdown time')).toBe('in 3 Tagen');
});

test('a message that is gone, as all are after a restart, raises no alarm', async () => {
  const { page, bot, last } = await open();
  const edit = bot.client.rest.patch('/channels/940000000000000001/messages/960000000000000001', {
    body: { content: 'moved' },
  });
  await expect(edit).rejects.toMatchObject({ code: 10008 });
  await page.getByRole('button', { name: '/board' }).click();
  await textOf(last).toContain('used /board');
  await textOf(page.locator('#notice')).toBe('');
});
