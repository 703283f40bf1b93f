const CARD = /[♣♦♥♠]/;

/**
 * Replaces an element's contents. A control that had the focus keeps it if it is still there, by its label
 * and not by its place. Otherwise the focus waits on that row, where a second Enter presses nothing.
 */
export function refill(parent: HTMLElement, children: readonly Node[]): void {
  const all = (selector: string): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>(selector)];
  const holderOfFocus = (selector: string): number =>
    all(selector).findIndex((each) => each.contains(document.activeElement));
  const focused = all(':focus')[0];
  const [row, menu] = [holderOfFocus('.row'), holderOfFocus('.menu-holder')];
  parent.replaceChildren(...children);
  if (!focused) return;
  const same = all('button, a').find((control) => isSame(control, focused) && isSafe(control));
  const rows = all('.row');
  (all('.menu')[menu] ?? same ?? rows[Math.min(row, rows.length - 1)] ?? parent).focus({
    preventScroll: true,
  });
}

/** A count in a label may change. */
function isSame(control: HTMLElement, other: HTMLElement): boolean {
  const wordsOf = ({ textContent }: HTMLElement): string => textContent.replace(/\d+/g, '');
  return control.tagName === other.tagName && wordsOf(control) === wordsOf(other);
}

/** The same label may now be another card, or the answer to another question. */
function isSafe(control: HTMLElement): boolean {
  return !CARD.test(control.textContent) && !control.matches('.danger, [role=option]');
}
