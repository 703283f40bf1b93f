import { element } from './dom.ts';
import { inline, type Mentions } from './markdown-inline.ts';

const CODE_BLOCK = /(?<!\\)```(?:[\w+-]*\n)?(.+?)\n?```\n?/s;
const HEADINGS = ['h1', 'h2', 'h3'] as const;

type Rule = readonly [pattern: RegExp, render: (groups: string[], mentions: Mentions) => Node];

/** Each takes whole lines from the start of the text. */
const BLOCKS: readonly Rule[] = [
  [/^>>> (.*)/s, ([quoted = ''], mentions) => element('blockquote', {}, ...blocks(quoted, mentions))],
  [
    /^((?:> .*\n?)+)/,
    ([quoted = ''], mentions) => element('blockquote', {}, ...blocks(quoted.replace(/^> /gm, ''), mentions)),
  ],
  [
    /^(#{1,3}) +(.+)\n?/,
    ([marks = '', text = ''], mentions) =>
      element(HEADINGS[marks.length - 1] ?? 'h3', {}, ...inline(text, mentions)),
  ],
  [/^-# +(.+)\n?/, ([text = ''], mentions) => element('small', {}, ...inline(text, mentions))],
  [/^( *(?:[-*]|\d+\.) .+\n?(?:(?: *(?:[-*]|\d+\.) | {2}).+\n?)*)/, list],
];

/** Discord's dialect of markdown. */
export function markdown(text: string, mentions: Mentions): HTMLElement {
  // Splitting on a pattern with one group leaves the code at the odd places.
  const parts = text
    .split(CODE_BLOCK)
    .flatMap((part, index) => (index % 2 ? element('pre', {}, part) : blocks(part, mentions)));
  return element('div', { class: 'markdown' }, ...parts);
}

function blocks(text: string, mentions: Mentions): Node[] {
  const nodes: Node[] = [];
  let paragraph = '';
  const endParagraph = (): void => {
    if (paragraph) nodes.push(element('p', {}, ...inline(paragraph, mentions)));
    paragraph = '';
  };
  for (let rest = text; rest !== '';) {
    const rule = BLOCKS.find(([pattern]) => pattern.test(rest));
    const [taken = rest, ...groups] = (rule?.[0] ?? /^[^\n]*\n?/).exec(rest) ?? [];
    if (rule) {
      endParagraph();
      nodes.push(rule[1](groups, mentions));
    } else {
      paragraph += taken;
    }
    rest = rest.slice(taken.length);
  }
  endParagraph();
  return nodes;
}

function list([lines = '']: string[], mentions: Mentions): Node {
  const start = /^ *(\d+)\./.exec(lines)?.[1];
  const items = lines
    .trim()
    .split(/\n(?! {2})/)
    .map((item) => {
      const text = item.replace(/^ *\S+ /, '').replace(/^ {2}/gm, '');
      return element('li', {}, ...blocks(text, mentions));
    });
  return element(start ? 'ol' : 'ul', { start }, ...items);
}
