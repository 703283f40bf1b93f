import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`CHROMIUM is ${CHROMIUM}, which does not exist.`);
  if (CHROMIUM) return CHROMIUM;
  const found = PROGRAMS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );
  if (!found) throw new Error('Browser tests need Chromium: install it, or set CHROMIUM to its path.');
  return found;
}

/** A headless Chromium that calls nowhere by itself. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  });
}

/** Types a line in the playground's command box and sends it, once the bot's commands are there. */
export async function sendCommand(page: Page, line: string) {
  await page.locator('#welcome button').first().waitFor();
  await page.locator('#command').fill(line);
  await page.getByRole('button', { name: 'Send', exact: true }).click();
}

/** Becomes the first player whose name contains `name`, and waits for their view. */
export async function playAs(page: Page, name: string) {
  const id = (await page.locator('#players option', { hasText: name }).first().getAttribute('value'))!;
  await page.getByLabel('Play as').focus();
  await page.getByLabel('Play as').selectOption(id);
  await page.locator(`#messages[data-seat^="${id}"]`).waitFor({ state: 'attached' });
}
