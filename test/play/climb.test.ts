import { expect, test } from 'vitest';
import { afterStart, afterWin, defaultLevel } from '../../src/play/casual/climb.ts';
import { DEFAULT_SETTINGS, EMPTY_TALLY, type Climb } from '../../src/store/index.ts';

function levelOf(climb: Climb | undefined) {
  const seat = { current: undefined, practice: undefined, tallyText: null, tally: { ...EMPTY_TALLY, climb } };
  return defaultLevel({ settings: DEFAULT_SETTINGS, seats: { czarina: seat, zerline: seat } }, 'czarina');
}

/** W is a win, A an assisted one and L a game that is not won; x is a numbered deal that is won. */
function levelAfter(results: string) {
  let climb: Climb | undefined;
  for (const result of results) {
    const level = result === 'x' ? undefined : levelOf(climb);
    climb = afterStart(climb, level);
    if (result !== 'L') climb = afterWin(climb, level, result === 'A');
  }
  return levelOf(climb);
}

test.each([
  ['', 'easy'],
  ['WW', 'easy'],
  ['WWW', 'medium'],
  ['WWLW', 'easy'],
  ['AAAAA', 'easy'],
  ['AAAAAA', 'medium'],
  ['LLLLLLWWW', 'medium'],
  ['WWWL', 'medium'],
  ['WWWLL', 'easy'],
  ['WWWLWLWL', 'medium'],
  ['WWWWWW', 'hard'],
  ['WWWWWWWWWWWW', 'hard'],
  ['WWWWWWWWWWWWLL', 'medium'],
  ['xxxxxx', 'easy'],
  ['WWLxW', 'easy'],
])('after "%s" the level is %s', (results, level) => {
  expect(levelAfter(results)).toBe(level);
});
