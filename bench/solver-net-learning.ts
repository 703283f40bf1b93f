// Teaches a net from play. Run it with solver-train-net.ts.
import { type Position, viewOf } from '../src/engine/index.ts';
import { PHASES, phaseOf, weightsFor } from '../src/solver/players/evaluation.ts';
import { MOST_FEATURES } from '../src/solver/players/features.ts';
import { type LookAhead, lookAhead } from '../src/solver/players/look-ahead.ts';
import { INPUT_COUNT, listInputs } from '../src/solver/players/net-inputs.ts';
import { type Net, ROW, UNITS } from '../src/solver/players/net.ts';
import { chanceFromLogOdds } from '../src/solver/players/odds.ts';
import { countedOutlook, type Outlook } from '../src/solver/players/outlook.ts';
import { below, type Random } from '../src/solver/random.ts';
import { playSafeMoves } from '../src/solver/search/packed-moves.ts';
import { codeOf, PackedTable } from '../src/solver/search/packed-table.ts';
import { searchForWin } from '../src/solver/search/search.ts';
import { playCarelessly } from './solver-careless.ts';

const RATES = { hidden: 0.05, direct: 0.04, output: 0.1 };
/** How far the result of a game reaches back past the estimates made along the way: TD's lambda. */
const REACH = 0.5;
const ENDING_POSITIONS = 5000;
/** Tables of one game are much alike, so lessons are drawn at random from this many of the latest. */
const REMEMBERED = 100_000;
const LESSONS_PER_TABLE = 1;
/** A game this close to sure teaches little more, so most such games stop there. */
const SURE = 0.02;
const STOPS = { games: 0.85, wonTurns: 0.1, afterTables: 20_000 };
/** AdaGrad's sums of squares start above nothing, which keeps the first steps small. */
const FIRST_SQUARES = { hidden: 0.3, direct: 30, output: 10 };
/** How many lessons one that is only watched counts for, in those sums. */
const WATCHED_WEIGHT = 30;

interface Lesson {
  readonly on: Uint16Array;
  readonly phase: number;
  target: number;
}

const scratch = new Uint16Array(MOST_FEATURES);

function lessonOf(table: PackedTable, outlook: Outlook): Lesson {
  const on = scratch.slice(0, listInputs(table, outlook, scratch));
  return { on, phase: phaseOf(table.rules, table.stockSize), target: 0 };
}

/** Temporal-difference learning by AdaGrad, so that rare inputs learn as fast as common ones. */
export class NetLearner {
  /** While it watches, it learns only how large its steps should be. */
  isWatching = false;
  private readonly net: Net;
  private readonly random: Random;
  private readonly lessons: Lesson[] = [];
  private tables = 0;
  private readonly hiddenSquares = new Float64Array(INPUT_COUNT).fill(FIRST_SQUARES.hidden);
  private readonly directSquares = new Float64Array(INPUT_COUNT * PHASES).fill(FIRST_SQUARES.direct);
  private readonly outputSquares = new Float64Array(PHASES * UNITS).fill(FIRST_SQUARES.output);
  private readonly slopes = new Float64Array(UNITS);
  private readonly active = new Uint8Array(UNITS);

  constructor(net: Net, random: Random) {
    this.net = net;
    this.random = random;
  }

  /** Plays a game and learns from it. Returns 1 for a win, or the chance at which it stopped. */
  learnFrom(start: Position, player: LookAhead, isCareless: (stockSize: number) => boolean): number {
    const table = new PackedTable(viewOf(start));
    const saved = new Uint8Array(256);
    const turns: { lesson: Lesson; bestChance: number; strayed: boolean }[] = [];
    const mayStop = this.random() < STOPS.games && this.tables > STOPS.afterTables;
    for (const card of start.stock) {
      playSafeMoves(table);
      const outlook = countedOutlook(table);
      table.save(saved, 0);
      lookAhead(table, outlook, player);
      const best = lessonOf(table, outlook);
      const strayed = isCareless(table.stockSize);
      if (strayed) {
        table.load(saved, 0);
        playCarelessly(table, this.random);
      }
      const bestChance = this.chance(best);
      turns.push({ lesson: strayed ? lessonOf(table, outlook) : best, bestChance, strayed });
      const looksWon =
        bestChance > 1 - SURE && !isCareless(table.stockSize) && this.random() < STOPS.wonTurns;
      if (mayStop && (bestChance < SURE || looksWon)) break;
      table.turnUp(codeOf(start, card));
    }
    const result = table.stockSize > 0 ? (turns.pop()?.bestChance as number) : Number(winsEnding(table));

    let target = result;
    for (const { lesson, bestChance, strayed } of turns.reverse()) {
      lesson.target = target;
      this.lessons[this.tables++ % REMEMBERED] = lesson;
      // What follows a careless turn says nothing of how the fair player would have done.
      target = strayed ? bestChance : REACH * target + (1 - REACH) * bestChance;
    }
    for (let taught = 0; taught < turns.length * LESSONS_PER_TABLE; taught++) {
      this.teach(this.lessons[below(this.lessons.length, this.random)] as Lesson);
    }
    return result;
  }

  private chance({ on, phase }: Lesson): number {
    return chanceFromLogOdds(this.net.logOdds(on, on.length, phase));
  }

  private teach(lesson: Lesson): void {
    const { inputs, outputs, sums: units } = this.net;
    const { slopes, active, hiddenSquares, directSquares, outputSquares } = this;
    const error = lesson.target - this.chance(lesson);
    let activeCount = 0;
    let meanSquare = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      if ((units[unit] as number) <= 0) continue;
      const at = lesson.phase * UNITS + unit;
      meanSquare += (slopes[activeCount] = error * (outputs[at] as number)) ** 2 / UNITS;
      active[activeCount++] = unit;
      const slope = error * (units[unit] as number);
      outputs[at] =
        (outputs[at] as number) + slope * this.stepSize(RATES.output, outputSquares, at, slope * slope);
    }
    for (const input of lesson.on) {
      const step = this.stepSize(RATES.hidden, hiddenSquares, input, meanSquare);
      for (let each = 0; each < activeCount; each++) {
        const at = input * ROW + (active[each] as number);
        inputs[at] = (inputs[at] as number) + step * (slopes[each] as number);
      }
      const direct = input * ROW + UNITS + lesson.phase;
      inputs[direct] =
        (inputs[direct] as number) +
        error * this.stepSize(RATES.direct, directSquares, input * PHASES + lesson.phase, error * error);
    }
    this.net.forgetSums();
  }

  private stepSize(rate: number, squares: Float64Array, at: number, square: number): number {
    const sum = (squares[at] = (squares[at] as number) + square * (this.isWatching ? WATCHED_WEIGHT : 1));
    return this.isWatching ? 0 : rate / Math.sqrt(sum);
  }

  hasMet(input: number): boolean {
    return this.directSquares
      .subarray(input * PHASES, (input + 1) * PHASES)
      .some((square) => square > FIRST_SQUARES.direct);
  }
}

function winsEnding(table: PackedTable): boolean {
  playSafeMoves(table);
  const weights = weightsFor(table.kind, 'solver');
  const isSpent = (positions: number): boolean => positions > ENDING_POSITIONS;
  return Array.isArray(searchForWin(table, { autoplay: true, weights, moveCost: 2, isSpent }));
}
