import { readFile } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { sendCommand } from '../support/browser.ts';
import { DAY_MS, open, START, textOf } from './toy-page.ts';

async function linesIn(row: Locator) {
  const boxes = await Promise.all((await row.locator('.button').all()).map((each) => each.boundingBox()));
  return new Set(boxes.map((box) => box!.y)).size;
}

test('a newcomer gets from the welcome to a board with one click', async () => {
  const { page, click } = await open();
  await textOf(page.locator('#welcome')).toContain('Try /board, /say or /echo');
  await click('/board');
  expect(await page.getByAltText('Table 0').boundingBox()).toMatchObject({ width: 480, height: 350 });
  expect(await page.getByRole('button', { name: 'Off' }).isDisabled()).toBe(true);
  expect(await page.getByRole('link', { name: 'Docs' }).getAttribute('href')).toBe('http://localhost/docs');
});

test('typed options of every kind reach the bot, and bad ones are explained', async () => {
  const { page, box, last } = await open();
  await sendCommand(
    page,
    '/echo deal:2 level:very easy private:false player:@**Bob** <b> channel:#daily role:players',
  );
  await textOf(last.locator('code')).toBe('[2,"easy",false,"**Bob** <b>","daily","Players"]');
  for (const [line, notice] of [
    ['/echo deal:100', 'deal must be at most 99.'],
    ['/echo deal:two', 'deal must be a whole number.'],
    ['/echo level:x', 'level must be one of: Very easy, Hard.'],
    ['/echo colour:red', '/echo has no option “colour”.'],
    ['/echo 2', 'Write each option as name:value.'],
    ['/say', '/say needs the option text.'],
    ['hello', 'That is not a command. Type / to see them all.'],
  ] as const) {
    await sendCommand(page, line);
    await textOf(page.locator('#notice')).toBe(notice);
    expect(await box.inputValue()).toBe(line);
  }
});

test('a command, a choice and a suggestion from the bot can be picked by keyboard', async () => {
  const { page, box, last } = await open();
  await box.pressSequentially('/ec\nle\n');
  await box.press('ArrowDown');
  await box.pressSequentially('\nzone:kat');
  await page.getByRole('option', { name: 'Zone of kat' }).waitFor();
  await box.press('Tab');
  expect(await box.inputValue()).toBe('/echo level:Hard zone:Zone of kat ');
  await box.press('Enter');
  await textOf(last.locator('code')).toBe('["hard","Asia/Kathmandu"]');
});

test('a board updates in place without moving the scroll or the focus', async () => {
  const { page } = await open();
  await sendCommand(page, '/board');
  await sendCommand(page, '/board');
  await expect.poll(() => page.locator('article').count()).toBe(2);
  const add = page.getByRole('button', { name: 'Add one more' }).first();
  await add.click();
  await page.getByAltText('Table 1').waitFor();
  const before = await add.boundingBox();
  await page.keyboard.press('Enter');
  await page.getByAltText('Table 2').waitFor();
  expect(await add.boundingBox()).toEqual(before);
});

test('menus show descriptions and send the pick, and files download', async () => {
  const { page, last, click } = await open();
  await sendCommand(page, '/board');
  await page.getByRole('combobox', { name: 'All moves' }).click();
  await page.getByRole('option', { name: 'About the second' }).click();
  await textOf(last).toContain('picked second');
  await click('Export it');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('data.json').click()]);
  expect(await readFile(await download.path(), 'utf8')).toBe('{"a":1}');
});

test('players and channels each have their own view', async () => {
  const { page, box, last, click, playAs } = await open();
  await sendCommand(page, '/say text:for all');
  await sendCommand(page, '/echo private:True');
  await textOf(last).toContain('Only you can see this');
  await playAs('**Bob** <b>');
  await textOf(page.locator('.contents')).toBe('for all');
  await box.fill('/');
  await textOf(page.locator('#suggestions span')).toBe('/board|/say|/echo|/slow');
  await playAs('Ann');
  await click('Dismiss message');
  await textOf(page.locator('.contents')).toBe('for all');
  await click('# daily');
  await textOf(page.locator('.contents')).toBe('');
  await click('# card-table');
  await click('Delete');
  await textOf(page.locator('.contents')).toBe('');
});

test('thinking, failure and a refused request are all shown', async () => {
  const { page, bot, last, click } = await open();
  await sendCommand(page, '/slow');
  await textOf(last).toContain('Patience is thinking…');
  bot.finishSlowWork();
  await textOf(last).toContain('Done at last');
  await sendCommand(page, '/board');
  await click('Break a limit');
  await textOf(page.locator('#notice')).toContain('COMPONENT_CUSTOM_ID_DUPLICATED');
  await textOf(last.getByRole('alert')).toBe('This interaction failed');
});

test('markdown is drawn as Discord draws it, and HTML stays text', async () => {
  const { page, last, click, playAs } = await open();
  await playAs('**Bob** <b>');
  const lines = [
    '## Title',
    '**bold *both*** __under__ ~~gone~~ `**code**` ||secret|| \\*plain\\* snake_case_name',
    '-# small',
    '- one',
    '- two',
    '> quoted',
    '```',
    '# raw',
    '```',
    '[site](http://localhost/a) [bad](javascript:alert(1)) <img src=x onerror=alert(1)>',
    `<@920000000000000002> <@&930000000000000002> <#940000000000000002> </board:950000000000000001> <t:${(START + 3 * DAY_MS) / 1000}:R>`,
  ];
  await sendCommand(page, `/say text:${lines.join('¶')}`);
  const expected = {
    h2: 'Title',
    strong: 'bold both',
    em: 'both',
    u: 'under',
    s: 'gone',
    code: '**code**',
    '.spoiler': 'secret',
    small: 'small',
    li: 'one|two',
    blockquote: 'quoted\n',
    pre: '# raw',
    'a[href]': 'site',
    '.mention': '@**Bob** <b>|@Players|#daily|/board',
    time: 'in 3 days',
  };
  const body = last.locator('.markdown');
  for (const [selector, text] of Object.entries(expected)) await textOf(body.locator(selector)).toBe(text);
  await textOf(body).toContain('*plain* snake_case_name');
  await textOf(body).toContain('<img src=x onerror=alert(1)>');
  await textOf(last.locator('.used')).toBe('**Bob** <b> used /say');
  await click('Next day');
  await textOf(page.locator('#notice')).toBe('It is tomorrow.');
  await textOf(body.locator('time')).toBe('in 2 days');
});

test('the phone view has a 340 px picture, fits four short labels and wraps long ones', async () => {
  const { page, click } = await open();
  await sendCommand(page, '/board');
  await click('Phone view');
  expect((await page.getByAltText('Table 0').boundingBox())!.width).toBe(340);
  expect(await linesIn(page.locator('.row').nth(0))).toBe(1);
  expect(await linesIn(page.locator('.row').nth(1))).toBe(2);
});

test('nothing overflows a narrow window', async () => {
  const { page } = await open({ width: 360, height: 740 });
  await sendCommand(page, '/board');
  await page.getByAltText('Table 0').waitFor();
  for (const part of await page.locator('img:visible, button:visible, select:visible').all()) {
    const { x, width } = (await part.boundingBox())!;
    expect(x + width).toBeLessThanOrEqual(360);
  }
});

test('a mention that does not ping is unknown to others, and a bare suit is an emoji', async () => {
  const { page, last, playAs } = await open();
  await sendCommand(page, '/say text:<@920000000000000001> <@920000000000000003> 2♥ 3♠\uFE0E');
  await textOf(last.locator('.markdown .mention')).toBe('@Ann|@unknown-user');
  await textOf(last.locator('.emoji')).toBe('♥');
  await playAs('Zoë');
  await textOf(last.locator('.markdown .mention')).toBe('@Ann|@Zoë');
});

test('a pick stays in its menu until the message is updated', async () => {
  const { page, last } = await open();
  await sendCommand(page, '/board');
  const menu = page.getByRole('combobox', { name: 'All moves' });
  const pick = async (name: string) => {
    await menu.click();
    await page.getByRole('option', { name }).click();
  };
  await pick('The refused');
  await textOf(last).toContain('Not that one');
  await textOf(menu).toBe('The refused');
  await page.reload();
  await textOf(menu).toBe('The refused');
  await pick('The first');
  await textOf(menu).toBe('All moves');
});

test('twelve players can be told apart, each with a language, on the narrowest phone', async () => {
  const { page, last, playAs } = await open({ width: 320, height: 640 });
  const names = await page.locator('#players option').allTextContents();
  expect(new Set(names).size).toBe(12);
  expect(names.slice(0, 2)).toEqual(['Ann (manager)', '**Bob** <b>']);
  await playAs('Kim');
  for (const [id, locale] of [
    ['#language', 'pl'],
    ['#server-language', 'de'],
  ] as const) {
    await Promise.all([page.waitForResponse('**/actions*'), page.locator(id).selectOption(locale)]);
  }
  await sendCommand(page, '/say text:LOCALES');
  await textOf(last.locator('.markdown')).toBe('pl in de');
  await textOf(last.locator('.used')).toBe('# [Kim](http://localhost) ||1|| used /say');
  await playAs('Ann');
  await expect.poll(() => page.locator('#language').inputValue()).toBe('en-US');
});
