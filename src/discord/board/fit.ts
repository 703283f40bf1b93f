// The words round a board, fitted to the height that the picture and five rows leave on a phone.
import { RULES } from '../../engine/index.ts';
import { isOver } from '../../play/index.ts';
import { lines, type Part, smallPrint } from '../kit/markup.ts';
import type { Display } from '../kit/presentation.ts';
import { headline, statusLine } from './captions.ts';
import { widthOf } from './labels.ts';

// In pixels, on a screen of 390 × 720. More stands beside the footer.
const ROOM = 139;
const WIDTH = { heading: 329, footer: 254 };
const MORE_HEIGHT = 32;
const LINE_HEIGHT = 1.375;
const FONT = { label: 14, text: 16, small: 13.6 };
const SMALL = '-# ';

/** How high some text stands once its lines have wrapped. */
function heightOf(text: string, width: number): number {
  return text.split('\n').reduce((height, line) => {
    const font = line.startsWith(SMALL) ? FONT.small : FONT.text;
    const room = (width * FONT.label) / font;
    let [count, used] = [1, 0];
    for (const word of line.replace(/^-# |\*\*|[\\`]/g, '').split(' ')) {
      const wide = widthOf(word);
      if (used > 0 && used + wide > room) [count, used] = [count + 1, 0];
      used += wide + widthOf(' ');
    }
    return height + count * font * LINE_HEIGHT;
  }, 0);
}

/** Once play has begun, it shows only where the notes leave it a line. */
function legendOf({ words, isSpoken, board }: Display, notes: readonly Part[]): Part {
  const isCrowded = heightOf(smallPrint(...notes), WIDTH.footer) > MORE_HEIGHT;
  if (isSpoken || isOver(board) || (isCrowded && board.moves > 0)) return undefined;
  return RULES[board.view.kind].reserve.capacity > 0 ? words.board.legendWithReserve : words.board.legend;
}

export interface Captions {
  readonly heading: string;
  readonly footer: string;
}

/** Where all of it would not fit, the headline turns small, then the legend goes, and then the notes from the first. */
export function captionsOf(display: Display): Captions {
  const { presentation, board, isSpoken, postscript } = display;
  const status = statusLine(display);
  const told = lines(headline(display), presentation.verdict?.(display));
  const notes = [...presentation.notes(display), postscript].filter(Boolean);
  const parts = [legendOf(display, notes), ...notes].filter(Boolean);
  const whole = { heading: lines(status, told), footer: smallPrint(...parts) };
  if (isSpoken || isOver(board)) return whole;

  const small = lines(status, smallPrint(...told.split('\n')));
  const leaner = parts.map((_, from) => ({ heading: small, footer: smallPrint(...parts.slice(from)) }));
  const fits = ({ heading, footer }: Captions): boolean =>
    heightOf(heading, WIDTH.heading) + Math.max(MORE_HEIGHT, heightOf(footer, WIDTH.footer)) <= ROOM;
  return [whole, ...leaner].find(fits) ?? leaner.at(-1) ?? whole;
}
