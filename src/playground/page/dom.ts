export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text nodes, so no text can act as HTML. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Readonly<Record<string, string | number | boolean | null | undefined>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) made.setAttribute(name, String(value));
  }
  made.append(...children.filter((child) => typeof child === 'string' || child instanceof Node));
  return made;
}

export function button(
  attributes: Parameters<typeof element>[1],
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

export function link(url: string, className: string, ...children: Child[]): HTMLElement {
  const href = /^https?:\/\//.test(url) ? url : undefined;
  return element('a', { href, class: className, target: '_blank', rel: 'noreferrer' }, ...children);
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}
