import { RULES } from '../../engine/index.ts';
import { type Facts, nextDeal, type RecordingId } from '../../play/index.ts';
import { otherKinds, reviewButton } from '../board/buttons.ts';
import type { Display } from '../board/display.ts';
import type { Presentation } from '../board/presentation.ts';
import { type Button, button, row } from '../components.ts';
import { dotted, sentences } from '../markup.ts';
import { replayButton } from '../replay/buttons.ts';
import { playButton, starting } from './buttons.ts';
import { challengeButton, challengeVerdict, toBeat } from './challenge.ts';

type Casual = Display<Facts<'casual'>>;

const recordingOf = ({ facts: { player, id } }: Casual['board']): RecordingId => ({ of: 'game', player, id });

function nextGameButton({ words: { casual }, board: { view, ending, closed, facts } }: Casual): Button {
  if (closed === 'replaced' && ending !== 'won')
    return button(casual.buttons.myGame, starting(view.kind, { type: 'usual' }), 'green');
  const label = ending === 'won' ? casual.buttons.playAgain : casual.buttons.newDeal;
  return button(label, starting(view.kind, nextDeal(facts)), 'green');
}

function nextGameButtons(display: Casual): Button[] {
  const { words, board } = display;
  const others = otherKinds(board.view.kind).map((other) =>
    button(words.casual.buttons.otherGame({ game: RULES[other].name }), starting(other, { type: 'usual' })),
  );
  return [nextGameButton(display), ...others];
}

export const casualPresentation: Presentation<Facts<'casual'>> = {
  title({ words, board: { facts, view } }) {
    const game = RULES[view.kind].name;
    if (facts.raced) return dotted(words.race.title({ game }), words.daily.buttons.practice);
    return facts.practice
      ? words.casual.practiceTitle({ game, date: words.date(facts.practice) })
      : words.casual.title({ game, deal: facts.deal ?? '' });
  },

  ending({ words, board: { ending, closed, moves, assisted } }) {
    if (ending === 'won') return (assisted ? words.casual.won : words.casual.wonUnassisted)({ moves });
    if (ending) return ending === 'lost' ? words.board.lost : words.board.deadEnd;
    return closed && words.board.closed[closed];
  },

  verdict: challengeVerdict,

  notes(display) {
    const { words, board } = display;
    const { casual } = words;
    const { level, asked, practice } = board.facts;
    const known = practice ? casual.practice : level ? casual.levels[level] : casual.unchecked;
    return [
      sentences(known, asked && asked !== 'random' && asked !== level && casual.noneReady[asked]),
      toBeat(display),
    ];
  },

  lostButtons: nextGameButtons,

  endingRows(display) {
    const challenge = challengeButton(display);
    return [
      row(...nextGameButtons(display)),
      ...(challenge ? [row(challenge)] : []),
      row(
        reviewButton(display),
        replayButton(display.words, display.board.view.kind, recordingOf(display.board)),
      ),
    ];
  },

  recording: recordingOf,
  joinButton: (words, kind) => playButton(words, kind, words.casual.buttons.myOwn),
  notAllowed: (words) => words.refusals.notNow,
  deadEndButton: challengeButton,
};
