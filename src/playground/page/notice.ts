import { byId } from './dom.ts';

const notice = byId('notice');
notice.addEventListener('click', () => showNotice(''));

/** The line above the command box. Empty text hides it. */
export function showNotice(text: string, tone: 'error' | 'note' = 'error'): void {
  notice.textContent = text;
  notice.className = tone;
}

export function withdrawNotice(text: string): void {
  if (notice.textContent === text) showNotice('');
}
