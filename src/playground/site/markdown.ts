import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { LRUCache } from 'lru-cache';

type Rule = (typeof rulesExtended)[string];

/** The library's tree, which it types as `any`. */
export type Syntax =
  | { type: 'text' | 'inlineCode' | 'codeBlock'; content: string }
  | {
      type: 'strong' | 'em' | 'underline' | 'strikethrough' | 'subtext' | 'blockQuote' | 'spoiler';
      content: Syntax[];
    }
  | { type: 'heading'; level: 1 | 2 | 3; content: Syntax[] }
  | { type: 'link' | 'url' | 'autolink'; target: string; content: Syntax[] }
  | { type: 'list'; start: number | undefined; items: Syntax[][] }
  | { type: 'user' | 'role' | 'channel'; id: string }
  | { type: 'emoji' | 'twemoji'; name: string }
  | { type: 'slashCommand'; fullName: string }
  | { type: 'timestamp'; timestamp: string; format: string | undefined }
  | { type: 'br' | 'newline' | 'everyone' | 'here' | 'guildNavigation' };

const LIST = /^ *(?:[-*]|(\d+)\.) .+\n?(?:(?: *(?:[-*]|\d+\.) | {2}).+\n?)*/;
const TIMESTAMP = /^<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/;

/** The library has no lists. */
const list: Rule = {
  order: SimpleMarkdown.defaultRules.list.order,
  match: (source) => LIST.exec(source),
  parse: ([lines = '', start], parse, state) => ({
    start: start && Number(start),
    items: lines
      .trim()
      .split(/\n(?! {2})/)
      .map((item) => parse(item.replace(/^ *\S+ /, '').replace(/^ {2}/gm, ''), state)),
  }),
};

/** The library's own test misses the line that follows a quote. */
function atLineStart(rule: Rule): Rule {
  return {
    ...rule,
    match: (source, state, before) =>
      /^$|\n$/.test(before) ? rule.match(source, { ...state, prevCapture: null }, before) : null,
  };
}

const { heading, subtext, timestamp } = rulesExtended as Record<'heading' | 'subtext' | 'timestamp', Rule>;
const parser = SimpleMarkdown.parserFor({
  ...rulesExtended,
  list: atLineStart(list),
  heading: atLineStart(heading),
  subtext: atLineStart(subtext),
  // It lacks the styles `s` and `S`.
  timestamp: { ...timestamp, match: (source) => TIMESTAMP.exec(source) },
});

// Every change sends the page all its messages again.
const parsed = new LRUCache<string, Syntax[]>({
  max: 1000,
  memoMethod: (text) => parser(text, { inline: true }) as Syntax[],
});

export function parseMarkdown(text: string): Syntax[] {
  return parsed.memo(text);
}
