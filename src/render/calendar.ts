import { DateTime, Info } from 'luxon';
import { GAME_KINDS, type GameKind, RULES } from '../engine/index.ts';
import { INK, shade } from './art/inks.ts';
import { caption, write } from './art/lettering.ts';
import { fill, rounded, sign, stroke } from './art/shapes.ts';
import type { Labels } from './labels.ts';
import { type Art, at, centred, type Drawing, moved, type Stamp } from './raster/drawing.ts';
import { NIGHT, printOnNight } from './posters/poster.ts';

interface Result {
  readonly home: number;
  readonly won: boolean;
}

export interface CalendarDay {
  /** YYYY-MM-DD. */
  readonly date: string;
  readonly results: Partial<Record<GameKind | 'puzzle', Result>>;
}

export interface Calendar {
  /** YYYY-MM-DD. Its week, Monday to Sunday, is the last of the five shown. */
  readonly today: string;
  /** The player's first daily. They missed none before it. */
  readonly since?: string | undefined;
  readonly days: readonly CalendarDay[];
}

const WEEKDAYS = 7;
const WEEKS = 5;
const GAP = 6;
const CHIP = { width: 120, height: 32 };
const PUZZLE = '?';
const ROWS = [
  { kind: 'puzzle', letter: PUZZLE },
  ...GAME_KINDS.map((kind) => ({ kind, letter: RULES[kind].name.charAt(0) })),
] as const;
const CELL = { width: 132, height: 40 + ROWS.length * (CHIP.height + 4) };
const GRID = { x: 15, y: 100 };
const LEGEND = GRID.y + WEEKS * (CELL.height + GAP) + 26;
const SIZE = { width: 990, height: LEGEND + 32 };

/** A day's game that has no result is missed, unless the day is still open. */
type Outcome = Result | 'missed' | 'open';

function chip(letter: string, outcome: Outcome): Art {
  const played = typeof outcome !== 'string';
  return {
    key: `chip ${letter} ${played ? (outcome.won ? 'won' : outcome.home) : outcome}`,
    ...CHIP,
    paint(pen) {
      const ink = !played ? INK.silver : outcome.won ? INK.line : INK.cream;
      if (played) fill(pen, rounded(CHIP, 7), outcome.won ? INK.gold : INK.sapphire);
      if (outcome === 'open') stroke(pen, rounded(CHIP, 7, 1), INK.silver, 2, [6, 5]);
      write(pen, letter, 20, 16, { font: 'index', cap: 21, ink });
      if (outcome === 'missed') fill(pen, 'M63 15H85V18H63Z', ink);
      else if (played && outcome.won) sign(pen, 'crown', 74, 16, 29, ink);
      else if (played && letter !== PUZZLE)
        write(pen, `${outcome.home}`, 74, 16, { font: 'index', cap: 22, ink });
    },
  };
}

function square(when: 'past' | 'today' | 'future'): Art {
  return {
    key: `square ${when}`,
    ...CELL,
    paint(pen) {
      fill(pen, rounded(CELL, 9), shade(NIGHT, { past: 0.3, today: 0.6, future: 0.1 }[when]));
      if (when === 'today') stroke(pen, rounded(CELL, 9, 1.5), INK.cream, 3);
    },
  };
}

const backdrop = ({ language, picture: { calendar } }: Labels): Art => ({
  key: `calendar ${language}`,
  ...SIZE,
  paint(pen) {
    const label = { font: 'label', cap: 20, ink: INK.cream } as const;
    fill(pen, rounded(SIZE, 0), NIGHT.dark);
    write(pen, calendar.title, GRID.x + 4, 32, {
      font: 'title',
      cap: 26,
      ink: INK.gold,
      align: 'left',
      spacing: 4,
      within: 420,
    });
    const key = ROWS.map(
      ({ kind, letter }) => `${letter} = ${kind === 'puzzle' ? calendar.puzzle : RULES[kind].name}`,
    ).join('     ');
    write(pen, key, SIZE.width - GRID.x - 4, 32, { ...label, align: 'right', within: 520 });
    stroke(pen, `M${GRID.x} 59H${SIZE.width - GRID.x}`, INK.gold, 2);
    Info.weekdays('short', { locale: language }).forEach((name, day) => {
      write(pen, name, GRID.x + day * (CELL.width + GAP) + CELL.width / 2, 80, {
        ...label,
        ink: INK.paleGold,
        within: CELL.width,
      });
    });
    const meanings: [x: number, within: number, Outcome, string][] = [
      [GRID.x + 6, 136, { home: 0, won: true }, calendar.won],
      [GRID.x + 290, 240, { home: 31, won: false }, calendar.played],
      [GRID.x + 678, 156, 'missed', calendar.missed],
    ];
    for (const [x, within, outcome, meaning] of meanings) {
      moved(pen, x, LEGEND - CHIP.height / 2, () => {
        fill(pen, rounded(CHIP, 7), shade(NIGHT, 0.3));
        chip('C', outcome).paint(pen);
      });
      write(pen, meaning, x + CHIP.width + 12, LEGEND, { ...label, align: 'left', within });
    }
  },
});

export function drawCalendar({ today, since = today, days }: Calendar, labels: Labels): Drawing {
  const last = DateTime.fromFormat(today, 'yyyy-MM-dd', { zone: 'utc' });
  if (!last.isValid) throw new RangeError(`"${today}" is not a date like 2030-01-31.`);
  const first = last.startOf('week').minus({ weeks: WEEKS - 1 });
  const stamps = Array.from({ length: WEEKS * WEEKDAYS }, (_, index): Stamp[] => {
    const day = first.plus({ days: index });
    const date = day.toISODate();
    const when = date < today ? 'past' : date === today ? 'today' : 'future';
    const x = GRID.x + (day.weekday - 1) * (CELL.width + GAP);
    const y = GRID.y + Math.floor(index / WEEKDAYS) * (CELL.height + GAP);
    const name =
      when === 'today'
        ? labels.picture.calendar.today
        : index === 0 || day.day === 1
          ? labels.date(date)
          : `${day.day}`;
    const ink = when === 'future' ? INK.bronze : INK.cream;
    const results = days.find((each) => each.date === date)?.results;
    const chips = ROWS.map(({ kind, letter }, row) => {
      const outcome = results?.[kind] ?? (when === 'today' ? 'open' : 'missed');
      return at(chip(letter, outcome), { x: x + 6, y: y + 38 + row * (CHIP.height + 4) });
    });
    return [
      at(square(when), { x, y }),
      centred(caption(name, 112, { font: 'label', cap: 20, ink, align: 'left' }), x + CELL.width / 2, y + 19),
      ...(when === 'future' || (date < since && !results) ? [] : chips),
    ];
  });
  return { backdrop: backdrop(labels), stamps: stamps.flat() };
}

/** The last five weeks of daily deals. Days outside them are ignored. */
export function renderCalendar(calendar: Calendar, labels: Labels): Buffer {
  return printOnNight(drawCalendar(calendar, labels));
}
