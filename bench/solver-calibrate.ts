// npx tsx bench/solver-calibrate.ts <game> <first-last>
// Fits a game's chance to the fair player's results on those deals. Run it after any change to that player.
import { calibrated, nearness, UNCALIBRATED } from '../src/solver/players/odds.ts';
import { CALIBRATION } from '../src/solver/weights/nets.ts';
import { mostOftenCareless } from './solver-careless.ts';
import { trainingArguments, writeWeights } from './solver-files.ts';
import { type Forecast, forecastsIn } from './solver-forecasts.ts';

/** One game in this many has no careless play. */
const CAREFUL_EVERY = 3;
const ROUNDS = 60;
/** Keeps a step small where few games bear on it. */
const DAMPING = 20;

const { kind, first, last } = trainingArguments();
const forecasts: Forecast[] = [];
for (let deal = first; deal <= last; deal++) {
  forecasts.push(...forecastsIn(kind, deal, deal % CAREFUL_EVERY === 0 ? 0 : mostOftenCareless(kind)));
}

// Logistic regression by Newton's method, on one step's offset and one of its slopes at a time.
const steps = UNCALIBRATED.map((step) => ({ ...step }));
for (let round = 0; round < ROUNDS; round++) {
  const slope = round % 2 === 0 ? 'slope' : 'lowSlope';
  steps.forEach((step, at) => {
    let [byOffset, bySlope, offsets, mixed, slopes] = [0, 0, DAMPING, 0, DAMPING];
    for (const { logOdds, stockShare, won } of forecasts) {
      const near = nearness(at, steps.length, stockShare);
      if (near === 0) continue;
      const chance = calibrated(steps, logOdds, stockShare);
      const [error, spread] = [near * (Number(won) - chance), near * near * chance * (1 - chance)];
      const sloped = slope === 'slope' ? Math.max(logOdds, 0) : Math.min(logOdds, 0);
      byOffset += error;
      bySlope += error * sloped;
      offsets += spread;
      mixed += spread * sloped;
      slopes += spread * sloped * sloped;
    }
    const determinant = offsets * slopes - mixed * mixed;
    step.offset += (slopes * byOffset - mixed * bySlope) / determinant / 2;
    step[slope] += (offsets * bySlope - mixed * byOffset) / determinant / 2;
  });
}

const short = (value: number): number => Number(value.toFixed(3));
const fitted = steps.map(({ offset, slope, lowSlope }) => ({
  offset: short(offset),
  slope: short(slope),
  lowSlope: short(lowSlope),
}));
writeWeights('calibration', { ...CALIBRATION, [kind]: fitted });
console.error(fitted);
