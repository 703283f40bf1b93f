import type { GameKind } from '../../engine/index.ts';
import type { Calibration } from '../players/odds.ts';
import calibration from './calibration.json' with { type: 'json' };
import czarina from './czarina-net.json' with { type: 'json' };
import zerline from './zerline-net.json' with { type: 'json' };

/** A net as it is stored. Rows are numbers between spaces, and an empty row is all zeros. */
export interface WrittenNet {
  /** A row for each input. */
  readonly inputs: readonly string[];
  /** A row for each phase: what each hidden unit adds to the result. */
  readonly outputs: readonly string[];
}

/** Written by bench/solver-train-net.ts. A game that is missing here plays by its scores alone. */
export const NETS: Partial<Record<GameKind, WrittenNet>> = { czarina, zerline };

/** Written by bench/solver-calibrate.ts. */
export const CALIBRATION: Partial<Record<GameKind, Calibration>> = calibration;
