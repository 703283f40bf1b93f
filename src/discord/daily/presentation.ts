import { RULES } from '../../engine/index.ts';
import { type Facts, isOver } from '../../play/index.ts';
import { attemptEnding, attemptTerms } from '../board/attempt.ts';
import { reviewButton } from '../board/buttons.ts';
import type { Presentation } from '../board/presentation.ts';
import { row } from '../components.ts';
import { sentences } from '../markup.ts';
import { lockedText } from '../phrasing/denials.ts';
import { resultText } from '../phrasing/results.ts';
import { replayButton } from '../replay/buttons.ts';
import { standingsButton } from '../standings/buttons.ts';
import { afterDailyButtons, dailyButton } from './buttons.ts';
import { allDoneText, finishText, nextButton } from './finish.ts';
import { resultCard } from './result-card.ts';

export const dailyPresentation: Presentation<Facts<'daily'>> = {
  title: ({ words, board: { facts } }) =>
    words.daily.title({ game: RULES[facts.kind].name, date: words.date(facts.date) }),

  ending: attemptEnding,
  verdict: finishText,

  notes(display) {
    const { words, board } = display;
    const { result, kind } = board.facts;
    if (!isOver(board)) return attemptTerms(display);
    return [
      sentences(words.daily.yourResult({ result: resultText(words, kind, result) }), allDoneText(display)),
      board.secretUntil !== undefined && lockedText(words, board.secretUntil),
    ];
  },

  endingRows(display) {
    const { words, board } = display;
    const { server, kind, date } = board.facts;
    return [
      row(nextButton(display)),
      row(...afterDailyButtons(words, server, kind, date)),
      row(
        reviewButton(display),
        replayButton(words, kind, { of: 'attempt', server, date }),
        standingsButton(words, kind, date),
      ),
    ];
  },

  recording: ({ facts: { server, date } }) => ({ of: 'attempt', server, date }),
  joinButton: dailyButton,
  notAllowed: (words) => words.daily.notAllowed,
  moreButton: ({ words, board: { facts } }) => standingsButton(words, facts.kind, facts.date),
  afterEnd: (visit, { facts }) => resultCard(visit, facts),
};
