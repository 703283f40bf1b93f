import { RULES } from '../../../engine/index.ts';
import { type Facts, isOver, type RecordingId } from '../../../play/index.ts';
import { untilOpen } from '../../board/buttons.ts';
import { commonPad } from '../../board/pad.ts';
import { lockedText } from '../../board/phrasing/refusals.ts';
import { attemptEnding, attemptTerms, resultText } from '../../board/phrasing/results.ts';
import { row } from '../../kit/components.ts';
import type { Feature } from '../../kit/feature.ts';
import type { Presentation } from '../../kit/presentation.ts';
import { reviewButton } from '../coach/review.ts';
import { rulesButton } from '../learn.ts';
import { replayButton, waysOn } from '../replay.ts';
import { playButton } from '../start.ts';
import { fromPost, join, racePost, racers, racersButton, rematch, replays } from './message.ts';
import { nextWeek, podiumPost, startPost } from './occasions.ts';
import { openAnother } from './opening.ts';
import { racersPage, stopRace, watch, weekly } from './standings.ts';
import { confirmStart, pickStart } from './start-panel.ts';

const recordingOf = ({ server, race }: Facts<'race'>): RecordingId => ({
  of: 'race',
  server,
  race,
  by: 'own',
});

const presentation: Presentation<Facts<'race'>> = {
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
    const ways = waysOn(display, { of: 'race', server: facts.server, race: facts.race, by: 'par' });
    return [
      row(racersButton(words, facts.race)),
      ...(ways ? [row(ways.back), row(ways.watch)] : []),
      row(reviewButton(display), untilOpen(board, replayButton(words, facts.kind, recordingOf(facts)))),
    ];
  },

  recording: ({ facts }) => recordingOf(facts),
  joinButton: (words, kind) => playButton(words, kind, words.casual.buttons.myOwn),
  notAllowed: (words) => words.race.refusals.notAllowed,
  pad: commonPad,
  rulesButton,
  moreButton: ({ words, board: { facts } }) => racersButton(words, facts.race),
};

export const raceFeature: Feature = {
  controls: [
    join,
    rematch,
    replays,
    racers,
    racersPage,
    watch,
    stopRace,
    pickStart,
    confirmStart,
    openAnother,
    fromPost,
    weekly,
  ],
  presentations: { race: presentation },
  jobs: [racePost, startPost, podiumPost, nextWeek],
};
