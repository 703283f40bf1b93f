import type { Facts, GameRef, ModeName } from '../../play/index.ts';
import { casualPresentation } from '../casual/presentation.ts';
import { dailyPresentation } from '../daily/presentation.ts';
import { dailyPuzzlePresentation } from '../daily/puzzle-presentation.ts';
import { lessonPresentation } from '../lesson/presentation.ts';
import { puzzlePresentation } from '../puzzle/presentation.ts';
import { racePresentation } from '../race/presentation.ts';
import type { Presentation } from './presentation.ts';

const PRESENTATIONS: { readonly [Name in ModeName]: Presentation<Facts<Name>> } = {
  casual: casualPresentation,
  puzzle: puzzlePresentation,
  lesson: lessonPresentation,
  daily: dailyPresentation,
  'daily-puzzle': dailyPuzzlePresentation,
  race: racePresentation,
};

/** To be given only the game that it was picked for. */
export const presentationOf = ({ mode }: GameRef): Presentation<Facts> =>
  PRESENTATIONS[mode] as Presentation<Facts>;
