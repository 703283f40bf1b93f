import { byId, element } from './dom.ts';
import { refill } from './focus.ts';
import type { Surroundings } from './markup.ts';
import { messageParts } from './message.ts';
import type { MessageView } from './protocol.ts';

const NEAR_END_PX = 40;

const scroller = byId('scroller');
const list = byId('messages');
const articles = new Map<string, HTMLElement>();

export function scrollToEnd(): void {
  scroller.scrollTop = scroller.scrollHeight;
}

/** To the end, but no further than leaves the top of `first` in sight. */
export function scrollToNewest(first = list.lastElementChild): void {
  scrollToEnd();
  if (!first) return;
  scroller.scrollTop -= Math.max(0, scroller.getBoundingClientRect().top - first.getBoundingClientRect().top);
}

/** Redraws only the messages that changed, once their pictures have loaded, so a board never blinks. */
export async function showMessages(surroundings: Surroundings): Promise<void> {
  const { messages, userId, channelId } = surroundings.view;
  const seat = `${userId} ${channelId}`;
  const moved = seat !== list.dataset.seat;
  const changed = messages
    .filter(({ id, revision }) => moved || articles.get(id)?.dataset.revision !== String(revision))
    .map((message) => ({ message, parts: element('div', {}, ...messageParts(message, surroundings)) }));
  const pictures = changed.flatMap(({ parts }) => [...parts.querySelectorAll('img')]);
  list.ariaBusy = 'true';
  if (!moved) await Promise.allSettled(pictures.map((picture) => picture.decode()));
  list.ariaBusy = null;

  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
  const justUsed = list.querySelector('[aria-busy]') !== null || list.contains(document.activeElement);
  const firstNew = changed.find(
    ({ message }) => articles.get(message.id)?.dataset.loading !== 'false',
  )?.message;
  for (const [id, article] of articles) {
    if (!moved && messages.some((message) => message.id === id)) continue;
    if (article.contains(document.activeElement)) scroller.focus({ preventScroll: true });
    article.remove();
    articles.delete(id);
  }
  for (const { message, parts } of changed) refill(articleFor(message), [...parts.childNodes]);
  list.dataset.seat = seat;
  if (moved) scrollToNewest();
  else if (firstNew && (wasAtEnd || justUsed)) scrollToNewest(articles.get(firstNew.id));
  else if (wasAtEnd && changed.length > 0) scrollToEnd();
}

function articleFor(message: MessageView): HTMLElement {
  const article =
    articles.get(message.id) ?? list.appendChild(element('article', { 'data-id': message.id, tabindex: -1 }));
  articles.set(message.id, article);
  article.dataset.revision = String(message.revision);
  article.dataset.loading = String(message.loading);
  article.classList.toggle('private', message.private);
  article.classList.toggle('pinged', message.pingsViewer);
  return article;
}
