import { button, element, link } from './dom.ts';
import type { Named, View } from './protocol.ts';
import { timeElement } from './time.ts';

/** What a mention needs: the names behind ids, and a way to start typing a command. */
export interface Mentions {
  readonly view: View;
  readonly offerCommand: (name: string) => void;
}

type Rule = readonly [pattern: RegExp, render: (groups: string[], mentions: Mentions) => Node | string];

function wrapIn(tag: 'strong' | 'em' | 'u' | 's'): Rule[1] {
  return ([inner = ''], mentions) => element(tag, {}, ...inline(inner, mentions));
}

function mention(sign: string, list: readonly Named[], id: string | undefined): Node {
  return element(
    'span',
    { class: 'mention' },
    sign + (list.find((named) => named.id === id)?.name ?? 'unknown'),
  );
}

export function commandMention(name: string, { offerCommand }: Pick<Mentions, 'offerCommand'>): Node {
  return button({ class: 'mention' }, () => offerCommand(name), `/${name}`);
}

function spoiler([inner = '']: string[], mentions: Mentions): Node {
  const cover = button(
    { class: 'spoiler' },
    () => cover.classList.add('revealed'),
    element('span', {}, ...inline(inner, mentions)),
  );
  return cover;
}

/** Tried in order at each position. */
const RULES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([character = '']) => character],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, ([, code]) => element('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrapIn('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrapIn('u')],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, wrapIn('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, wrapIn('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrapIn('s')],
  [/\|\|(.+?)\|\|/sy, spoiler],
  [
    /\[([^\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([text = '', url = ''], mentions) => link(url, 'link', ...inline(text, mentions)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([url = '']) => link(url, 'link', url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, ([url = '']) => link(url, 'link', url)],
  [/<@!?(\d+)>/y, ([id], { view }) => mention('@', [...view.players, view.bot], id)],
  [/<@&(\d+)>/y, ([id], { view }) => mention('@', view.roles, id)],
  [/<#(\d+)>/y, ([id], { view }) => mention('#', view.channels, id)],
  [/(@everyone|@here)/y, ([text]) => element('span', { class: 'mention' }, text)],
  [/<\/([^:<>\n]+):\d+>/y, ([name = ''], mentions) => commandMention(name, mentions)],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    ([seconds, style = 'f']) => timeElement(Number(seconds) * 1000, style),
  ],
];

const PLAIN_TEXT = /.[^\\`*_~|[<@h]*/sy;

export function inline(text: string, mentions: Mentions): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  for (let position = 0; position < text.length;) {
    const [node, length] = nextNode(text, position, mentions);
    nodes.push(node);
    position += length;
  }
  return nodes;
}

function nextNode(text: string, position: number, mentions: Mentions): [node: Node | string, length: number] {
  const matchHere = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = position;
    return pattern.exec(text);
  };
  for (const [pattern, render] of RULES) {
    const match = matchHere(pattern);
    if (match) return [render(match.slice(1), mentions), match[0].length];
  }
  const plain = matchHere(PLAIN_TEXT)?.[0] ?? text.slice(position);
  return [plain, plain.length];
}
