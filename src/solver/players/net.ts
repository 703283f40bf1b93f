import type { PackedTable } from '../search/packed-table.ts';
import type { WrittenNet } from '../weights/nets.ts';
import { PHASES, phaseOf } from './evaluation.ts';
import { MOST_FEATURES } from './features.ts';
import { INPUT_COUNT, listInputs } from './net-inputs.ts';
import type { Outlook } from './outlook.ts';

export const UNITS = 32;
/** An input's weights: one for each hidden unit, then one straight to the result for each phase. */
export const ROW = UNITS + PHASES;
/** Stored weights are whole numbers of these parts of one. A power of two, so that reading them is exact. */
export const PARTS = 1024;

function readRows(rows: readonly string[], count: number, width: number): Float64Array {
  const weights = new Float64Array(count * width);
  rows.forEach((row, at) => {
    weights.set(
      row.split(' ').map((parts) => Number(parts) / PARTS),
      at * width,
    );
  });
  return weights;
}

const inputsOn = new Uint16Array(MOST_FEATURES);
/** The rows to add to the sums and to take from them, each as where it starts. */
const added = new Int32Array(MOST_FEATURES);
const dropped = new Int32Array(MOST_FEATURES);
/** For each input, how many more times the last table had it on. All zeros between judgements. */
const surplus = new Int16Array(INPUT_COUNT);

/**
 * Judges a table on which a card is about to be turned, by one hidden layer. Its sums of stored weights are
 * exact, and after them it only multiplies, adds and compares, so every machine gets the same result.
 */
export class Net {
  readonly inputs: Float64Array;
  readonly outputs: Float64Array;
  /** The sum of the rows of the last table's inputs. The next table is much like it, so only changes are added. */
  readonly sums = new Float64Array(ROW);
  private readonly lastOn = new Uint16Array(MOST_FEATURES);
  private lastCount = 0;

  constructor({ inputs, outputs }: WrittenNet) {
    this.inputs = readRows(inputs, INPUT_COUNT, ROW);
    this.outputs = readRows(outputs, PHASES, UNITS);
  }

  /** The log-odds of a win, before calibration. */
  judge(table: PackedTable, outlook: Outlook): number {
    const count = listInputs(table, outlook, inputsOn);
    return this.logOdds(inputsOn, count, phaseOf(table.rules, table.stockSize));
  }

  logOdds(on: Uint16Array, count: number, phase: number): number {
    const { outputs, sums } = this;
    this.sumRows(on, count);
    let sum = sums[UNITS + phase] as number;
    for (let unit = 0; unit < UNITS; unit++) {
      sum += Math.max(sums[unit] as number, 0) * (outputs[phase * UNITS + unit] as number);
    }
    return sum;
  }

  /** To be called when the weights have changed. */
  forgetSums(): void {
    this.sums.fill(0);
    this.lastCount = 0;
  }

  private sumRows(on: Uint16Array, count: number): void {
    const { lastOn, lastCount } = this;
    let addedCount = 0;
    let droppedCount = 0;
    for (let at = 0; at < lastCount; at++) {
      const input = lastOn[at] as number;
      surplus[input] = (surplus[input] as number) + 1;
    }
    for (let at = 0; at < count; at++) {
      const input = on[at] as number;
      if (surplus[input] === 0) added[addedCount++] = input * ROW;
      else surplus[input] = (surplus[input] as number) - 1;
    }
    for (let at = 0; at < lastCount; at++) {
      const input = lastOn[at] as number;
      if (surplus[input] === 0) continue;
      surplus[input] = (surplus[input] as number) - 1;
      dropped[droppedCount++] = input * ROW;
    }
    for (let at = 0; at < count; at++) lastOn[at] = on[at] as number;
    this.lastCount = count;
    this.addRows(added, addedCount, 1);
    this.addRows(dropped, droppedCount, -1);
  }

  /** Four rows at a time, which is twice as fast as one by one. */
  private addRows(rows: Int32Array, count: number, sign: number): void {
    const { inputs, sums } = this;
    let at = 0;
    for (; at + 4 <= count; at += 4) {
      const a = rows[at] as number;
      const b = rows[at + 1] as number;
      const c = rows[at + 2] as number;
      const d = rows[at + 3] as number;
      for (let unit = 0; unit < ROW; unit++) {
        const pair = (inputs[a + unit] as number) + (inputs[b + unit] as number);
        const other = (inputs[c + unit] as number) + (inputs[d + unit] as number);
        sums[unit] = (sums[unit] as number) + sign * (pair + other);
      }
    }
    for (; at < count; at++) {
      const a = rows[at] as number;
      for (let unit = 0; unit < ROW; unit++)
        sums[unit] = (sums[unit] as number) + sign * (inputs[a + unit] as number);
    }
  }
}
