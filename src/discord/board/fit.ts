// The words round a board, fitted to the height that the picture and five rows leave on a phone.
import { RULES } from '../../engine/index.ts';
import { isOver } from '../../play/index.ts';
import { lines, type Part, smallPrint } from '../kit/markup.ts';
import type { Display } from '../kit/presentation.ts';
import { gameTitle, headline, playerAndTitle, statusLine } from './captions.ts';
import { widthOf } from './labels.ts';

// In pixels, on a screen of 390 × 720. More stands beside the footer.
const ROOM = 139;
const WIDTH = { status: 320, heading: 329 };
const MORE_HEIGHT = 32;
/** The five rows of a game in play, and one row of buttons. */
const ROWS = { all: 208, one: 40 };
const QUOTE_INDENT = 16;
const BOLD = 1.09;
/** By how much the estimate of a line may fall short. */
const ERROR = 4;
const LINE_HEIGHT = 1.375;
const FONT = { label: 14, text: 16, small: 13.6 };
const SMALL = /^(> )?-# /;

/** How high some text stands once its lines have wrapped. */
export function heightOf(text: string, width = WIDTH.heading): number {
  return text
    .split('\n')
    .filter(Boolean)
    .reduce((height, line) => {
      const font = SMALL.test(line) ? FONT.small : FONT.text;
      const room = ((width - (line.startsWith('> ') ? QUOTE_INDENT : 0)) * FONT.label) / font;
      let [count, used] = [1, 0];
      let isBold = false;
      for (const word of line.replace(SMALL, '').split(' ')) {
        const marks = word.split('**').length - 1;
        const wide = widthOf(word.replace(/\*\*|[\\`]/g, '')) * (isBold || marks > 0 ? BOLD : 1);
        if (marks % 2 === 1) isBold = !isBold;
        if (used > 0 && used + wide > room) [count, used] = [count + 1, 0];
        used += wide + widthOf(' ');
      }
      return height + count * font * LINE_HEIGHT;
    }, 0);
}

/** What More, Back or Rules leaves of a line: the button's label and padding, and the gap before it. */
function footerWidth({ words, presentation, panel }: Display): number {
  const { more, back, rules } = words.board.buttons;
  const isAway = panel && panel.type !== 'table' && panel.type !== 'select';
  const label = !presentation.moreButton ? rules : isAway ? back : more;
  return WIDTH.heading - Math.max(36, widthOf(label)) - 24 - 12 - ERROR;
}

/** Once play has begun, it shows only where the notes leave it a line. */
function legendOf(display: Display, notes: readonly Part[]): Part {
  const { words, isSpoken, board } = display;
  const isCrowded = heightOf(smallPrint(...notes), footerWidth(display)) > MORE_HEIGHT;
  if (isSpoken || isOver(board) || (isCrowded && board.moves > 0)) return undefined;
  return RULES[board.view.kind].reserve.capacity > 0 ? words.board.legendWithReserve : words.board.legend;
}

const GRAPHEMES = new Intl.Segmenter();
/** Enough to know someone by. */
const LEAST_NAME = 80;

export function cutTo(room: number, name: string): string {
  if (widthOf(name) <= room) return name;
  const letters = Array.from(GRAPHEMES.segment(name), ({ segment }) => segment);
  while (widthOf(`${letters.join('')}…`) > room) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

/** A name that would not share a line with the title is cut short. */
const shortName = (name: string, title: string): string =>
  cutTo(Math.max(LEAST_NAME, WIDTH.status - widthOf(` · ${title.replaceAll('**', '')}`)), name);

export interface Captions {
  readonly heading: string;
  readonly footer: string;
}

const shrunk = (text: string): string => text.replace(/^(> )?(?!-# |> )(?=.)/gm, '$1-# ');

/**
 * Where all of it would not fit, the headline turns small, then the legend goes, and then the notes from the first.
 * After those go what the picture shows too: the count, and the last press.
 */
export function captionsOf(display: Display): Captions {
  const { presentation, board, viewer, isSpoken, postscript } = display;
  const name = shortName(viewer.name, gameTitle(display));
  const named = isSpoken ? display : { ...display, viewer: { ...viewer, name } };
  const status = statusLine(named);
  const verdict = presentation.verdict?.(display);
  const told = lines(headline(display), verdict);
  const notes = [...presentation.notes(display), postscript].filter(Boolean);
  const parts = [legendOf(display, notes), ...notes].filter(Boolean);
  const whole = { heading: lines(status, told), footer: smallPrint(...parts) };
  const below = (footer: string): number =>
    isOver(board)
      ? ROWS.one * presentation.endingRows(display).length + heightOf(footer)
      : ROWS.all + Math.max(MORE_HEIGHT, heightOf(footer, footerWidth(display)));
  const fits = ({ heading, footer }: Captions): boolean =>
    heightOf(heading) + below(footer) <= ROOM + ROWS.all;
  if (isSpoken || fits(whole)) return whole;

  const title = playerAndTitle(named);
  const headings = [
    lines(status, told),
    lines(title, told),
    lines(title, headline(display, { tellsPress: false }), verdict),
  ].map(shrunk);
  // More needs some text to stand beside, and only an ending has no More.
  const starts = [...parts.keys(), ...(isOver(board) ? [parts.length] : [])];
  const footers = starts.map((from) => smallPrint(...parts.slice(from)));
  const leaner = headings.flatMap((heading) => footers.map((footer) => ({ heading, footer })));
  return leaner.find(fits) ?? leaner.at(-1) ?? whole;
}
