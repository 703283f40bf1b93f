import { byId, element, refill } from './dom.ts';
import type { Mentions } from './markdown-inline.ts';
import { messageParts } from './message.ts';
import type { MessageView } from './protocol.ts';

const NEAR_END_PX = 40;

const scroller = byId('scroller');
const list = byId('messages');
const articles = new Map<string, HTMLElement>();
let shownSeat = '';

export function scrollToEnd(): void {
  scroller.scrollTop = scroller.scrollHeight;
}

/** Redraws only the messages that changed, once their pictures have loaded, so a board never blinks. */
export async function showMessages(mentions: Mentions): Promise<void> {
  const { messages, userId, channelId } = mentions.view;
  const seat = `${userId} ${channelId}`;
  const moved = seat !== shownSeat;
  const changed = messages
    .filter(({ id, revision }) => moved || articles.get(id)?.dataset.revision !== String(revision))
    .map((message) => ({ message, parts: element('div', {}, ...messageParts(message, mentions)) }));
  const pictures = changed.flatMap(({ parts }) => [...parts.querySelectorAll('img')]);
  if (!moved) await Promise.allSettled(pictures.map((picture) => picture.decode()));

  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
  const justUsed = list.querySelector('[aria-busy]') !== null || list.contains(document.activeElement);
  const hasNew = changed.some(({ message }) => !articles.has(message.id));
  for (const [id, article] of articles) {
    if (!moved && messages.some((message) => message.id === id)) continue;
    article.remove();
    articles.delete(id);
  }
  for (const { message, parts } of changed) refill(articleFor(message), [...parts.childNodes]);
  shownSeat = seat;
  if (moved || wasAtEnd || (hasNew && justUsed)) scrollToEnd();
}

function articleFor(message: MessageView): HTMLElement {
  const article = articles.get(message.id) ?? list.appendChild(element('article', { 'data-id': message.id }));
  articles.set(message.id, article);
  article.dataset.revision = String(message.revision);
  article.classList.toggle('private', message.private);
  article.classList.toggle('pinged', message.pingsViewer);
  return article;
}
