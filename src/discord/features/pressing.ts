import { type Answer, note } from '../answer.ts';
import { readControl } from '../controls.ts';
import type { Visit } from '../visit.ts';
import { NOT_OURS } from '../wording/denials.ts';
import { playDaily, showDay } from './daily.ts';
import { choosePeriod, turnLeaderboard } from './leaderboard.ts';
import { pressBoard } from './playing.ts';
import { privacyStep } from './privacy.ts';
import { showRules } from './rules.ts';
import { prefer } from './settings.ts';
import { chooseZone, toggle } from './setup.ts';
import { confirmStart, startGame } from './starting.ts';
import { showStrikes, strike } from './strikes.ts';
import { showWinningLine } from './winning-line.ts';

/** Answers a button, or a menu with the `value` that was picked. */
export function pressControl(visit: Visit, id: string, value: string | undefined): Answer | Promise<Answer> {
  const control = readControl(id);
  if (!control) return note(NOT_OURS);
  switch (control.type) {
    case 'start':
      return startGame(visit, control, control.visibility);
    case 'confirm':
      return confirmStart(visit, control);
    case 'rules':
      return showRules(visit, control.kind, control.inPlace);
    case 'prefer':
      return prefer(visit, control.preference);
    case 'daily':
      return playDaily(visit, control.kind, false);
    case 'day':
      return showDay(visit, control);
    case 'line':
      return showWinningLine(visit, control);
    case 'leaders':
      return turnLeaderboard(visit, control);
    case 'period':
      return choosePeriod(visit, control, value);
    case 'strikes':
      return showStrikes(visit, control);
    case 'strike':
      return strike(visit, control);
    case 'toggle':
      return toggle(visit, control);
    case 'zone':
      return chooseZone(visit, control, value);
    case 'privacy':
      return privacyStep(visit, control.step);
    default:
      return pressBoard(visit, control, value);
  }
}
