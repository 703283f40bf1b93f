import { byId } from './dom.ts';

const NOTE_SHOWN_MS = 4000;

const notice = byId('notice');
notice.addEventListener('click', () => showNotice(''));

/** The line above the command box. Empty text hides it, and a note leaves by itself, as it covers buttons. */
export function showNotice(text: string, tone: 'error' | 'note' = 'error'): void {
  notice.textContent = text;
  notice.className = tone;
  if (tone === 'note') setTimeout(withdrawNotice, NOTE_SHOWN_MS, text);
}

export function withdrawNotice(text: string): void {
  if (notice.textContent === text) showNotice('');
}
