import type { Board, Facts } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Button } from '../components.ts';
import { dotted, lines, type Part, relativeTime } from '../markup.ts';
import { resultText } from '../phrasing/results.ts';
import { puzzleButton } from '../puzzle/buttons.ts';
import { MILESTONES } from '../stats/honours.ts';
import { dailyButton } from './buttons.ts';
import { named } from './kinds.ts';

interface Finished {
  readonly words: Words;
  readonly board: Board<Facts<'daily' | 'daily-puzzle'>>;
}

function bestText({ words, board: { facts } }: Finished): Part {
  const { finish, kind, result } = facts;
  const told = words.daily.finish;
  // Any first result would be a best, and one unsolved puzzle is as good as another.
  if (!finish?.bestOther || (kind === 'puzzle' && !result.solved)) return undefined;
  if (finish.lead < 0) return told.yourBest({ result: resultText(words, kind, finish.bestOther) });
  return finish.lead > 0 ? told.best : told.equalsBest;
}

/** What an attempt that is over amounts to: its place, the player's streak, and how it stands to their best. */
export function finishText(finished: Finished): string | undefined {
  const { words, board } = finished;
  const { place, entrants = 0, streak: days = 0 } = board.facts.finish ?? {};
  const told = words.daily.finish;
  if (place === undefined) return undefined;
  return lines(
    dotted(
      (board.secretUntil === undefined ? told.place : told.placeSoFar)({ place, entrants }),
      (MILESTONES.includes(days) ? told.milestone : told.streak)({ days }),
    ),
    bestText(finished),
  );
}

export const allDoneText = ({ words, board: { facts } }: Finished): Part =>
  facts.finish &&
  !facts.finish.next &&
  words.daily.finish.allDone({ when: relativeTime(facts.finish.nextDealsAt) });

/** Another of today's dailies, or when none is left, a puzzle of the player's own. */
export function nextButton({ words, board: { facts } }: Finished): Button {
  const next = facts.finish?.next;
  return next ? dailyButton(words, next, words.daily.buttons.otherGame(named(next))) : puzzleButton(words);
}
