import type { GameKind } from '../../engine/index.ts';
import { CALIBRATION, NETS } from '../weights/nets.ts';
import { weightsFor } from './evaluation.ts';
import type { FarSighted } from './foresight.ts';
import type { SecondOpinion } from './look-ahead.ts';
import { Net } from './net.ts';
import { type Calibration, UNCALIBRATED } from './odds.ts';

/** How the fair player chooses in one game, and what its net's log-odds come to. */
export interface Judgement extends FarSighted {
  readonly opinion: SecondOpinion;
  readonly calibration: Calibration;
}

const STYLE = { positions: 500, shortlist: 6, scoreWorth: 0.01, foresight: { tables: 1, within: 0 } };
const TUNED_STYLE: Partial<Record<GameKind, typeof STYLE>> = {
  czarina: { positions: 300, shortlist: 16, scoreWorth: 0, foresight: { tables: 3, within: 0.2 } },
};

function load(kind: GameKind): Judgement {
  const { positions, foresight, ...opinion } = TUNED_STYLE[kind] ?? STYLE;
  return {
    weights: weightsFor(kind, 'fair'),
    positions,
    foresight,
    opinion: { ...opinion, net: new Net(NETS[kind] ?? { inputs: [], outputs: [] }) },
    calibration: CALIBRATION[kind] ?? UNCALIBRATED,
  };
}

const loaded: Partial<Record<GameKind, Judgement>> = {};

export const judgementFor = (kind: GameKind): Judgement => (loaded[kind] ??= load(kind));
