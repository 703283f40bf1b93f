import { expect, test } from 'vitest';
import { calibrated, chanceFromLogOdds, UNCALIBRATED } from '../../src/solver/players/odds.ts';

test.each([-10_000, -5, -1, 0, 0.5, 3, 10_000])('log-odds of %d give the logistic chance', (logOdds) => {
  expect(chanceFromLogOdds(logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 3);
  expect(calibrated(UNCALIBRATED, logOdds, 0.4)).toBeCloseTo(chanceFromLogOdds(logOdds), 9);
});

test('a calibration passes evenly from one step to the next', () => {
  const steps = [
    { offset: 0, slope: 1, lowSlope: 1 },
    { offset: 2, slope: 3, lowSlope: 0.5 },
  ];
  expect([0, 0.5, 1].map((share) => calibrated(steps, 1, share))).toEqual([1, 3, 5].map(chanceFromLogOdds));
  expect(calibrated(steps, -2, 1)).toBe(chanceFromLogOdds(1));
});
