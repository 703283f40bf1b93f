import { cardsHome, RULES } from '../../engine/index.ts';
import {
  challengeResult,
  type Facts,
  isOver,
  nextDeal,
  type RecordingId,
  toldApart,
} from '../../play/index.ts';
import { otherKinds } from '../board/buttons.ts';
import { commonPad } from '../board/pad.ts';
import { resultText } from '../board/phrasing/results.ts';
import { type Button, button, row } from '../kit/components.ts';
import type { Feature } from '../kit/feature.ts';
import { dotted, lines, nameText, sentences } from '../kit/markup.ts';
import type { Display, Presentation } from '../kit/presentation.ts';
import { hintButton, winnableButton } from './coach/advice.ts';
import { reviewButton } from './coach/review.ts';
import { learnKey, rulesButton } from './learn.ts';
import { replayButton, waysOn } from './replay.ts';
import { shareButtons } from './share.ts';
import { playButton, starting } from './start.ts';

type Casual = Display<Facts<'casual'>>;

/** For anyone, and it holds the result that this board shows. Only a numbered deal can be passed on. */
function challengeButton({ words, board }: Casual): Button | undefined {
  const { facts, view, moves, assisted } = board;
  const { deal, player, id } = facts;
  if (deal === undefined || facts.isPractice) return undefined;
  const request = { type: 'beat', deal, player, id, home: cardsHome(view), moves, assisted } as const;
  return button(words.casual.buttons.challenge, starting(view.kind, request));
}

/** Practice on a past daily or race has no number to pass on. */
function sameButton(display: Casual): Button {
  const {
    words,
    board: {
      facts: { deal },
      view,
    },
  } = display;
  if (deal === undefined) return playButton(words, view.kind);
  const id = challengeButton(display)?.custom_id ?? starting(view.kind, { type: 'number', deal });
  return button(words.daily.share.same, id, 'green');
}

function sideText({ words, board }: Casual, side: Omit<NonNullable<Facts<'casual'>['rival']>, 'id'>): string {
  const result = resultText(words, board.view.kind, side);
  return side.assisted ? words.casual.assisted({ result }) : result;
}

/** Both results, once the challenger's game has ended. */
function challengeVerdict(display: Casual): string | undefined {
  const { viewer, board } = display;
  const { rival } = board.facts;
  const own = {
    ...viewer,
    name: toldApart(viewer, rival?.name && rival.player !== viewer.player ? [rival.name] : []),
  };
  const sides = challengeResult(board)?.map((side) =>
    sentences(
      '>',
      nameText(side.player === viewer.player ? own : side),
      sideText(display, side),
      side.isAhead && '🏆',
    ),
  );
  return sides && lines(...sides);
}

/** The rival's result, until then. */
function toBeat(display: Casual): string | undefined {
  const { words, board } = display;
  const { rival } = board.facts;
  if (!rival || challengeResult(board)) return undefined;
  return words.casual.toBeat({ player: nameText(rival), result: sideText(display, rival) });
}

/** A win, with par, any help that it took, and what it is to the player. */
function winText({ words, board: { moves, assisted, view, facts } }: Casual): string {
  const { won, wonUnassisted, win } = words.casual;
  const { par, hints, undos, feat } = facts;
  const help = [
    ...(hints ? [win.hints({ count: hints })] : []),
    ...(undos ? [win.undos({ count: undos })] : []),
  ];
  return lines(
    (assisted ? won : wonUnassisted)({ moves }),
    sentences(
      par === null ? win.noPar : par !== undefined && win.par({ par }),
      help.length > 0 ? win.helped({ help: words.and(help) }) : assisted && !facts.isPractice && win.assisted,
    ),
    feat && win[feat]({ game: RULES[view.kind].name }),
  );
}

const recordingOf = ({ facts: { player, id } }: Casual['board']): RecordingId => ({ of: 'game', player, id });

const ownWaysOn = (display: Casual): ReturnType<typeof waysOn> =>
  waysOn(display, { of: 'win', player: display.board.facts.player, id: display.board.facts.id });

function nextGameButton({ words: { casual }, board: { view, ending, closed, facts } }: Casual): Button {
  if (facts.isPractice || (closed === 'replaced' && ending !== 'won'))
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

function levelText({ words: { casual }, board: { facts } }: Casual): string {
  const { level, hasOdds } = facts;
  if (!level) return casual.unchecked;
  return !hasOdds && (level === 'easy' || level === 'medium')
    ? casual.levelsWithoutOdds[level]
    : casual.levels[level];
}

const presentation: Presentation<Facts<'casual'>> = {
  title({ words, board: { facts, view } }) {
    const game = RULES[view.kind].name;
    if (facts.raced) return dotted(words.race.title({ game }), words.casual.practiceHeading);
    return facts.practice
      ? words.casual.practiceTitle({ game, date: words.date(facts.practice) })
      : words.casual[facts.isPractice ? 'practiceOf' : 'title']({ game, deal: facts.deal ?? '' });
  },

  ending(display) {
    const {
      words,
      board: { ending, closed },
    } = display;
    if (ending === 'won') return winText(display);
    if (ending) return ending === 'lost' ? words.board.lost : words.board.deadEnd;
    return closed && words.board.closed[closed];
  },

  verdict: challengeVerdict,

  notes(display) {
    const { words, board } = display;
    const { casual } = words;
    const { level, asked, practice, isPractice } = board.facts;
    if (isPractice) return [isOver(board) ? casual.practice : casual.practising, toBeat(display)];
    const known = practice ? casual.practice : levelText(display);
    return [
      sentences(known, asked && asked !== 'random' && asked !== level && casual.noneReady[asked]),
      toBeat(display),
    ];
  },

  pad: commonPad,
  keys: (display) => ({ ...learnKey(display), hint: hintButton(display) }),
  moreButton: (display) => shareButtons(display)[0] ?? winnableButton(display),
  rulesButton,
  lostButtons: nextGameButtons,
  waysOn: ownWaysOn,
  leaveButton: (display) => (display.board.facts.isPractice ? nextGameButton(display) : undefined),

  endingRows(display) {
    const [challenge, ways] = [challengeButton(display), ownWaysOn(display)];
    return [
      ...(ways ? [row(ways.back), row(ways.watch)] : []),
      row(...nextGameButtons(display)),
      row(...(challenge ? [challenge] : []), ...shareButtons(display)),
      row(
        reviewButton(display),
        replayButton(display.words, display.board.view.kind, recordingOf(display.board)),
      ),
    ];
  },

  sameButton,
  recording: recordingOf,
  postedAs: ({ facts: { player, id, isPractice }, view }) =>
    isPractice ? undefined : { address: { player, name: `board:${view.kind}` }, shows: id },
  joinButton: (words, kind) => playButton(words, kind, words.casual.buttons.myOwn),
  notAllowed: (words) => words.refusals.notNow,
  deadEndButton: challengeButton,
};

export const casualFeature: Feature = { presentations: { casual: presentation } };
