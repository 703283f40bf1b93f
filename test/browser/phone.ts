import type { Browser } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { type Message, startPlayground } from '../../src/playground/index.ts';
import type { MessageView } from '../../src/playground/page/protocol.ts';
import { assembleCast } from '../../src/playground/site/cast.ts';
import { messageView } from '../../src/playground/site/message-view.ts';
import type { World } from '../support/world.ts';

/** How a message lies on a phone, in pixels. */
export interface Layout {
  /** Each row of buttons that wraps or has a label cut short, with the width that it needs. */
  readonly crowdedRows: string[];
  /** From the top of its second line, where a board has its headline, to the foot of its last button. */
  readonly headlineToControls: number;
  /** Between the channel bar and the command box. */
  readonly screenHeight: number;
}

// This runs in the page, whose types the tests do not have.
const MEASURE = `async (messages) => {
  const { messageParts } = await import('/message.js');
  const article = document.getElementById('messages').appendChild(document.createElement('article'));
  const surroundings = { view: { bot: { name: 'Patience' }, players: [], roles: [], channels: [] } };
  const boxOf = (element) => element.getBoundingClientRect();
  const widthOf = ({ offsetWidth, firstChild: label }) => offsetWidth + label.scrollWidth - label.clientWidth;

  function secondLine() {
    const texts = document.createTreeWalker(article.querySelector('.markdown') ?? article, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const end = texts.currentNode.data.indexOf('\\n');
      if (end < 0) continue;
      const range = new Range();
      range.setStart(texts.currentNode, end);
      range.setEnd(texts.currentNode, end + 1);
      return range.getClientRects()[0].bottom;
    }
    return boxOf(article.querySelector('.contents')).top;
  }

  return messages.map((message) => {
    article.replaceChildren(...messageParts(message, surroundings));
    const crowdedRows = [...article.querySelectorAll('.row:has(> .button)')].flatMap((row) => {
      const buttons = [...row.children];
      const wraps = buttons.some(({ offsetTop }) => offsetTop !== buttons[0].offsetTop);
      // A pile's button on the text board is a sentence, which a screen reader says whole.
      const isSpoken = /:(move\\.\\w\\w+|select\\.\\w+|table)$/.test(buttons[0].dataset.customId);
      const isCut = !isSpoken && buttons.some(({ firstChild: label }) => label.scrollWidth > label.clientWidth);
      const needs = buttons.reduce((sum, button) => sum + 8 + widthOf(button), -8);
      return !wraps && !isCut ? [] : buttons.map((button) => button.textContent).join(' | ') + ': ' + needs + ' px in ' + row.clientWidth;
    });
    const foot = Math.max(...[...article.querySelectorAll('.contents .button')].map((button) => boxOf(button).bottom));
    return {
      crowdedRows,
      headlineToControls: Math.round(foot - secondLine()),
      screenHeight: document.getElementById('scroller').clientHeight,
    };
  });
}`;

/** The playground's page in phone view, to lay out messages that were written in this world. */
export async function openPhone(browser: Browser, { discord, clock }: Pick<World, 'discord' | 'clock'>) {
  const playground = await startPlayground({ port: 0, now: () => clock.now });
  const page = await browser.newPage({ viewport: { width: 1000, height: 1000 } });
  onTestFinished(async () => {
    await page.close();
    await playground.close();
  });
  await page.goto(playground.url);
  await page.getByRole('button', { name: 'Phone view' }).click();
  const cast = assembleCast(discord);
  const viewOf = (message: Message): MessageView =>
    messageView({ discord, cast }, message, message.origin?.user ?? cast.manager);

  /** A picture has its size before it loads, so none is fetched. */
  async function layOut(size: 'small' | 'medium', messages: readonly Message[]) {
    await page.selectOption('#phone-size', size);
    const views = messages
      .map(viewOf)
      .map((view) => ({ ...view, files: view.files.map((file) => ({ ...file, url: '/unfetched' })) }));
    return page.evaluate<Layout[]>(`(${MEASURE})(${JSON.stringify(views)})`);
  }
  return { page, viewOf, layOut };
}

const isTable = ({ pictures, buttons }: Message) =>
  pictures.length > 0 && buttons.some(({ custom_id }) => custom_id?.endsWith(':skip'));

/** Rows that do not fit 320 px, and boards whose headline and controls do not share a 390 × 720 screen. */
export async function faultsOnPhones(
  { layOut }: Awaited<ReturnType<typeof openPhone>>,
  messages: readonly Message[],
) {
  const tables = messages.filter(isTable);
  if (tables.length === 0) throw new Error('None of the messages is a board.');
  const crowdedRows = (await layOut('small', messages)).flatMap((layout) => layout.crowdedRows);
  const tallBoards = (await layOut('medium', tables)).flatMap(({ headlineToControls, screenHeight }, at) =>
    headlineToControls > screenHeight
      ? `${headlineToControls} px in ${screenHeight}: ${tables[at]!.text}`
      : [],
  );
  return { crowdedRows: [...new Set(crowdedRows)], tallBoards };
}
