const SQUARINGS = 12;

/** The logistic function, without `Math.exp`, which may differ from machine to machine. */
export function chanceFromLogOdds(logOdds: number): number {
  let odds = 1 + Math.min(Math.max(logOdds, -30), 30) / (1 << SQUARINGS);
  for (let done = 0; done < SQUARINGS; done++) odds *= odds;
  return odds / (1 + odds);
}

/**
 * A net learns from a hastier player than the fair one, and errs besides. These straighten its log-odds, at even
 * steps from an empty stock to a full one.
 */
export type Calibration = readonly {
  readonly offset: number;
  readonly slope: number;
  /** For log-odds below 0. A net may be too timid about good tables and right about bad ones. */
  readonly lowSlope: number;
}[];

export const UNCALIBRATED: Calibration = Array.from({ length: 4 }, () => ({
  offset: 0,
  slope: 1,
  lowSlope: 1,
}));

/** How much a step counts with this share of the stock left. The two nearest add up to 1. */
export const nearness = (step: number, steps: number, stockShare: number): number =>
  Math.max(1 - Math.abs(stockShare * (steps - 1) - step), 0);

export function calibrated(calibration: Calibration, logOdds: number, stockShare: number): number {
  return chanceFromLogOdds(
    calibration.reduce(
      (sum, { offset, slope, lowSlope }, step) =>
        sum +
        nearness(step, calibration.length, stockShare) *
          (offset + (logOdds < 0 ? lowSlope : slope) * logOdds),
      0,
    ),
  );
}
