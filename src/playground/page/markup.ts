import { button, element, link } from './dom.ts';
import type { Markup, View } from './protocol.ts';
import { timeElement } from './time.ts';

/** What drawing a message needs besides the message. */
export interface Surroundings {
  readonly view: View;
  /** Starts typing a command. */
  readonly offerCommand: (name: string) => void;
}

export function markup(parts: readonly Markup[], surroundings: Surroundings): HTMLElement {
  return element('div', { class: 'markdown' }, ...draw(parts, surroundings));
}

export function commandMention(name: string, onClick: (name: string) => void): Node {
  return button({ class: 'mention' }, () => onClick(name), `/${name}`);
}

/** Text as a phone draws it: a suit with no U+FE0E after it is an emoji. */
export function phoneText(text: string): (Node | string)[] {
  // Splitting on a pattern with one group leaves the suits at the odd places.
  return text
    .split(/([♣♦♥♠])(?![\uFE0E\uFE0F])/)
    .map((piece, index) => (index % 2 ? element('span', { class: 'emoji' }, piece) : piece));
}

function draw(parts: readonly Markup[], surroundings: Surroundings): (Node | string)[] {
  return parts.flatMap((part) => (typeof part === 'string' ? phoneText(part) : drawOne(part, surroundings)));
}

function drawOne(part: Exclude<Markup, string>, surroundings: Surroundings): Node {
  const inside = 'parts' in part ? draw(part.parts, surroundings) : [];
  switch (part.kind) {
    case 'styled':
      return element(part.tag, {}, ...inside);
    case 'list': {
      const items = part.items.map((item) => element('li', {}, ...draw(item, surroundings)));
      return element(part.start === undefined ? 'ul' : 'ol', { start: part.start }, ...items);
    }
    case 'link':
      return link(part.url, 'link', ...inside);
    case 'spoiler': {
      const cover = button(
        { class: 'spoiler' },
        () => cover.classList.add('revealed'),
        element('span', {}, ...inside),
      );
      return cover;
    }
    case 'mention':
      return element('span', { class: 'mention' }, element('bdi', {}, part.text));
    case 'command':
      return commandMention(part.name, surroundings.offerCommand);
    case 'time':
      return timeElement(part.time, part.style);
  }
}
