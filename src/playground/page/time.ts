import { element } from './dom.ts';
import type { View } from './protocol.ts';

const STYLES: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** How far the playground's clock is ahead of the browser's. */
let clockOffset = 0;

/** Discord writes times in the reader's language. */
let locale: string | undefined;

export function setClock(view: Pick<View, 'now' | 'locale'>): void {
  clockOffset = view.now - Date.now();
  locale = view.locale;
  refreshTimes();
}

/** `style` is a letter of Discord's `<t:…>` markup, or `posted` for a message's heading. */
export function timeElement(time: number, style: string): HTMLElement {
  return element(
    'time',
    { 'data-time': time, 'data-style': style, title: inWords(time, 'F') },
    inWords(time, style),
  );
}

export function refreshTimes(): void {
  for (const shown of document.querySelectorAll('time')) {
    const text = inWords(Number(shown.dataset.time), shown.dataset.style ?? 'f');
    if (shown.textContent !== text) shown.textContent = text;
    shown.title = inWords(Number(shown.dataset.time), 'F');
  }
}

function inWords(time: number, style: string): string {
  const now = Date.now() + clockOffset;
  const date = new Date(time);
  if (style === 'posted')
    return inWords(time, date.toDateString() === new Date(now).toDateString() ? 't' : 's');
  if (style !== 'R') return date.toLocaleString(locale, STYLES[style]);
  const seconds = (time - now) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}
