import { RULES } from '../../engine/index.ts';
import { type Facts, isOver, type RecordingId } from '../../play/index.ts';
import { attemptEnding, attemptTerms } from '../board/attempt.ts';
import { reviewButton } from '../board/buttons.ts';
import type { Presentation } from '../board/presentation.ts';
import { playButton } from '../casual/buttons.ts';
import { row } from '../components.ts';
import { lockedText } from '../phrasing/denials.ts';
import { resultText } from '../phrasing/results.ts';
import { replayButton } from '../replay/buttons.ts';
import { racersButton } from './buttons.ts';

const recordingOf = ({ server, race }: Facts<'race'>): RecordingId => ({
  of: 'race',
  server,
  race,
  by: 'own',
});

export const racePresentation: Presentation<Facts<'race'>> = {
  title: ({ words, board: { facts } }) => words.race.title({ game: RULES[facts.kind].name }),

  ending(display) {
    const { words, board } = display;
    if (board.facts.isCancelled) return words.race.phases.cancelled;
    return board.closed === 'out-of-time' ? words.race.timeIsUp : attemptEnding(display);
  },

  verdict({ words, board: { facts } }) {
    const { kind, result, placing } = facts;
    return placing && words.daily.panel.finished({ result: resultText(words, kind, result), ...placing });
  },

  notes(display) {
    const { words, board } = display;
    if (!isOver(board)) return attemptTerms(display);
    return [
      board.secretUntil === undefined ? words.standings.dayRanking : lockedText(words, board.secretUntil),
    ];
  },

  endingRows(display) {
    const { words, board } = display;
    const { facts } = board;
    return [
      row(racersButton(words, facts.race)),
      row(reviewButton(display), replayButton(words, facts.kind, recordingOf(facts))),
    ];
  },

  recording: ({ facts }) => recordingOf(facts),
  joinButton: (words, kind) => playButton(words, kind, words.casual.buttons.myOwn),
  notAllowed: (words) => words.race.refusals.notAllowed,
  moreButton: ({ words, board: { facts } }) => racersButton(words, facts.race),
};
