import type { Markup, Named } from '../page/protocol.ts';
import { parseMarkdown, type Syntax } from './markdown.ts';

const TAGS = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  subtext: 'small',
  blockQuote: 'blockquote',
  inlineCode: 'code',
  codeBlock: 'pre',
} as const;

/** The names that one reader's app has for the ids in mentions. */
export type Names = Readonly<Record<'user' | 'role' | 'channel', readonly Named[]>>;

/** Discord's markdown as parts that the page can draw with no parser, and none of them HTML. */
export function markupOf(text: string, names: Names): Markup[] {
  return convertAll(parseMarkdown(text), names);
}

/** Joins neighbouring texts, which the parser cuts even between a suit and its variation selector. */
function convertAll(nodes: readonly Syntax[], names: Names): Markup[] {
  const parts: Markup[] = [];
  for (const node of nodes) {
    const [last, part] = [parts.at(-1), convert(node, names)];
    if (typeof last === 'string' && typeof part === 'string') parts.splice(-1, 1, last + part);
    else parts.push(part);
  }
  return parts;
}

function convert(node: Syntax, names: Names): Markup {
  switch (node.type) {
    case 'text':
      return node.content;
    case 'br':
    case 'newline':
      return '\n';
    case 'twemoji':
      return node.name;
    case 'emoji':
      return `:${node.name}:`;
    case 'inlineCode':
    case 'codeBlock':
      return { kind: 'styled', tag: TAGS[node.type], parts: [node.content] };
    case 'heading':
      return { kind: 'styled', tag: `h${node.level}`, parts: convertAll(node.content, names) };
    case 'list':
      return { kind: 'list', start: node.start, items: node.items.map((item) => convertAll(item, names)) };
    case 'spoiler':
      return { kind: 'spoiler', parts: convertAll(node.content, names) };
    case 'link':
    case 'url':
    case 'autolink':
      return { kind: 'link', url: node.target, parts: convertAll(node.content, names) };
    case 'user':
    case 'role':
    case 'channel': {
      const name = names[node.type].find(({ id }) => id === node.id)?.name ?? `unknown-${node.type}`;
      return { kind: 'mention', text: (node.type === 'channel' ? '#' : '@') + name };
    }
    case 'everyone':
    case 'here':
      return { kind: 'mention', text: `@${node.type}` };
    case 'guildNavigation':
      return { kind: 'mention', text: '#unknown-channel' };
    case 'slashCommand':
      return { kind: 'command', name: node.fullName };
    case 'timestamp':
      return { kind: 'time', time: Number(node.timestamp) * 1000, style: node.format ?? 'f' };
    default:
      return { kind: 'styled', tag: TAGS[node.type], parts: convertAll(node.content, names) };
  }
}
