import type { Pursuit } from '../../play/index.ts';
import type { Message } from '../answer.ts';
import { illustrated, tableOf } from '../board/illustration.ts';
import { row } from '../components.ts';
import { lines } from '../markup.ts';
import { voiceOf } from '../phrasing/cards.ts';
import { lastMoveText, type Screening, steppingRow } from '../replay/message.ts';
import { nextPuzzleButton, puzzleButton } from './buttons.ts';
import { goalText } from './goal.ts';

/** The replay of a puzzle, which is too short to need jumps. */
export function solutionMessage(screening: Screening, pursuit: Pursuit): Message {
  const { words, settings, recording, frame } = screening;
  const { view, at, length, step } = frame;
  const heading = lines(
    goalText(voiceOf(words, settings.board), { ...pursuit, left: pursuit.par }),
    words.puzzle.solution({ at, length }),
    step && lastMoveText(screening),
  );
  const ending = pursuit.state === 'solved' ? 'solved' : undefined;
  return illustrated(
    settings,
    heading,
    tableOf(words, { view, steps: step ? [step] : [], goal: pursuit.spot, ending }),
    [
      steppingRow(screening),
      row(recording.of === 'solution' ? nextPuzzleButton(words, recording) : puzzleButton(words)),
    ],
  );
}
