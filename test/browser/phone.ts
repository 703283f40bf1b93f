import type { Browser } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { type Message, startPlayground } from '../../src/playground/index.ts';
import type { MessageView } from '../../src/playground/page/protocol.ts';
import { assembleCast } from '../../src/playground/site/cast.ts';
import { messageView } from '../../src/playground/site/message-view.ts';
import type { World } from '../support/world.ts';

/** How a message lies on a phone, in pixels. */
export interface Layout {
  /** Each row of buttons that wraps, with the width that it needs. */
  readonly crowdedRows: string[];
  /** Each button whose label is cut short, or that reaches past the screen. */
  readonly cutButtons: string[];
  /** From the top of its first line to the foot of its last. */
  readonly height: number;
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

  return messages.map((message) => {
    article.replaceChildren(...messageParts(message, surroundings));
    const crowdedRows = [...article.querySelectorAll('.row:has(> .button)')].flatMap((row) => {
      const buttons = [...row.children];
      const wraps = buttons.some(({ offsetTop }) => offsetTop !== buttons[0].offsetTop);
      const needs = buttons.reduce((sum, button) => sum + 8 + widthOf(button), -8);
      return !wraps ? [] : buttons.map((button) => button.textContent).join(' | ') + ': ' + needs + ' px in ' + row.clientWidth;
    });
    // A pile's button on the text board is a sentence, which a screen reader says whole.
    const isSpoken = (button) => button.matches(':only-child') && /:(move\\.\\w\\w+|select\\.\\w+|table)$/.test(button.dataset.customId);
    const isCut = (button) => widthOf(button) > button.offsetWidth || boxOf(button).right > boxOf(article).right;
    return {
      crowdedRows,
      cutButtons: [...article.querySelectorAll('.button')].filter((each) => !isSpoken(each) && isCut(each)).map((each) => each.textContent),
      height: Math.round(boxOf(article.querySelector('.contents')).height),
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
  async function layOut(size: 'small' | 'narrow' | 'medium', messages: readonly Message[]) {
    await page.selectOption('#phone-size', size);
    const views = messages
      .map(viewOf)
      .map((view) => ({ ...view, files: view.files.map((file) => ({ ...file, url: '/unfetched' })) }));
    return page.evaluate<Layout[]>(`(${MEASURE})(${JSON.stringify(views)})`);
  }
  return { page, viewOf, layOut };
}

/** A game's own message, in play or over, whatever panel it has open. */
const isBoard = ({ pictures, text }: Message) => pictures.length > 0 && text.startsWith('-# ');
const isPost = ({ files, privateTo }: Message) => files[0]?.name === 'puzzle.png' && !privateTo;
const rowsOf = ({ components }: Message) =>
  (components as readonly object[] as { type: number }[]).filter(({ type }) => type === 1).length;

/** Rows that wrap at 360 px, buttons that cannot be read at 320, and boards and daily posts that do not fit 390 × 720 or five rows. */
export async function faultsOnPhones(
  { layOut }: Awaited<ReturnType<typeof openPhone>>,
  messages: readonly Message[],
) {
  const boards = messages.filter((message) => isBoard(message) || isPost(message));
  if (boards.length === 0) throw new Error('None of the messages is a board.');
  const crowdedRows = (await layOut('narrow', messages)).flatMap((layout) => layout.crowdedRows);
  const cutButtons = (await layOut('small', messages)).flatMap((layout) => layout.cutButtons);
  const tallBoards = (await layOut('medium', boards)).flatMap(({ height, screenHeight }, at) =>
    height > screenHeight || rowsOf(boards[at]!) > 5
      ? `${height} px in ${screenHeight}: ${boards[at]!.text}`
      : [],
  );
  return { crowdedRows: [...new Set(crowdedRows)], cutButtons: [...new Set(cutButtons)], tallBoards };
}
