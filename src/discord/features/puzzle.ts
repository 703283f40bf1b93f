import { type GameKind, RULES } from '../../engine/index.ts';
import {
  type Facts,
  type GivenPuzzle,
  PUZZLE_LEVELS,
  type PuzzleRequest,
  type Shown,
  type Visibility,
} from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { acting, askButton, followButton } from '../board/buttons.ts';
import { shown } from '../board/controls.ts';
import { shownOf, starred } from '../board/display.ts';
import { boardMessage, postedBoard } from '../board/message.ts';
import { answerOutcome } from '../board/outcomes.ts';
import { commonPad } from '../board/pad.ts';
import { moveText } from '../board/phrasing/moves.ts';
import { goalText, solvedNote } from '../board/phrasing/results.ts';
import { answerInTime } from '../board/waiting.ts';
import { type Answer, inPlace, note } from '../kit/answer.ts';
import { type Button, button, type Colour, row, text } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { count, gameId, snowflake } from '../kit/fields.ts';
import { lines, type Part, sentences, smallPrint } from '../kit/markup.ts';
import type { Presentation } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';
import { rulesButton } from './learn.ts';
import { openReplay } from './replay.ts';
import { shareButtons } from './share.ts';

type Own = Facts<'puzzle'>;

const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

/** What a puzzle has done to the rating, once it has. */
function changeText({ puzzle: { rating: told } }: Words, { stake, own }: Own): Part {
  if (typeof stake !== 'object') return undefined;
  return (stake.isSolved ? told.gained : told.missed)({ rating: own.rating, change: signed(stake.change) });
}

async function posted(visit: Visit, given: GivenPuzzle | undefined, visibility: Visibility): Promise<Answer> {
  const { puzzle } = visit.words;
  if (!given) return note(puzzle.noneReady);
  const { passedOver: change, ...board } = given;
  const notice = change === undefined ? undefined : puzzle.rating.passedOver({ change: signed(change) });
  return { replies: [await postedBoard(visit, board, visibility, { notice })] };
}

export const givePuzzle = async (
  visit: Visit,
  asked: PuzzleRequest,
  visibility: Visibility,
): Promise<Answer> => posted(visit, await visit.play.puzzles.open(visit.player, asked), visibility);

export const giveRun = async (
  visit: Visit,
  kind: GameKind | undefined,
  visibility: Visibility,
): Promise<Answer> => posted(visit, await visit.play.puzzles.run(visit.player, kind), visibility);

/** The next puzzle takes the message of the last, so that many leave one message in the channel. */
async function inItsPlace(visit: Visit, given: GivenPuzzle | undefined): Promise<Answer> {
  const answer = await posted(visit, given, 'same');
  const [reply] = answer.replies;
  return given && reply?.isPrivate === visit.onPrivateMessage ? inPlace(reply) : answer;
}

async function giveNext(
  visit: Visit,
  { player, number }: { player: string; number: number },
): Promise<Answer> {
  const { play, words } = visit;
  if (player !== visit.player) return note(words.refusals.notYours, row(puzzleButton(words)));
  return inItsPlace(visit, await play.puzzles.next(player, number));
}

async function runOn(visit: Visit, { player }: { player: string }): Promise<Answer> {
  const { play, words } = visit;
  if (player !== visit.player) return note(words.refusals.notYours, row(runButton(words)));
  return inItsPlace(visit, await play.puzzles.run(player, undefined));
}

async function giveSame(visit: Visit, { id }: { id: string }): Promise<Answer> {
  const { play, player, words } = visit;
  const board = await play.puzzles.same(player, id);
  return board ? posted(visit, board, 'private') : note(words.daily.share.gone, row(puzzleButton(words)));
}

function showHint(visit: Visit, shown: Shown): Promise<Answer> {
  const { play, words } = visit;
  return answerInTime(visit, shown, {
    work: play.puzzles.hint(visit, shown),
    meanwhile: { says: words.coach.thinking.hint },
    show: (display, hint) =>
      boardMessage(visit, display.board, {
        hint,
        says: hint
          ? starred(display, moveText(display, display.board.view, hint))
          : words.aims[display.board.pursuit?.aim === 'win' ? 'noWinSeen' : 'tooFewMoves'],
      }),
  });
}

async function showSolution(visit: Visit, shown: Shown): Promise<Answer> {
  return answerOutcome(visit, await visit.play.puzzles.reveal(visit, shown), async ({ board, game }) => {
    const { player, number } = game.facts;
    const recording = { of: 'solution', player, number } as const;
    const answer = await openReplay(visit, { kind: board.view.kind, recording, at: 1 });
    // The board is not redrawn, so the replay tells what this has cost.
    const change = changeText(visit.words, game.facts);
    const told = change ? [text(smallPrint(change))] : [];
    return {
      replies: answer.replies.map((each) => ({ ...each, components: [...each.components, ...told] })),
    };
  });
}

/** The presser's own puzzle, as `/puzzle` gives it. */
const ownPuzzle = control('puzzle', {}, { run: (visit) => givePuzzle(visit, {}, 'same') });
/** Moves on from a player's puzzle with this number. */
const nextPuzzle = control('next-puzzle', { player: snowflake, number: count }, { run: giveNext });
const ownRun = control('run', {}, { run: (visit) => giveRun(visit, undefined, 'same') });
const nextInRun = control('run-on', { player: snowflake }, { run: runOn });
const samePuzzle = control('same-puzzle', { id: gameId }, { run: giveSame });
const puzzleHint = control('puzzle-hint', shown, { run: showHint });
const showMe = control('show-me', shown, { run: showSolution });

export const puzzleButton = (words: Words): Button => ownPuzzle.button(words.puzzle.buttons.own, {}, 'green');

const runButton = (words: Words): Button => ownRun.button(words.puzzle.run.button, {}, 'green');

const nextPuzzleButton = (
  words: Words,
  { player, number }: { player: string; number: number },
  colour: Colour = 'green',
): Button => nextPuzzle.button(words.puzzle.buttons.next, { player, number }, colour);

/** An unrated puzzle says so, and an ending says where it is from. */
function termsText(words: Words, facts: Own): Part {
  const { rating, ending, terms } = words.puzzle;
  const { about, stake } = facts;
  if (stake) return changeText(words, facts) ?? rating.atStake;
  if (!('of' in about)) return sentences(rating.unrated, terms);
  const origin =
    about.of === 'deal' ? ending.deal(about) : ending[about.of]({ ...about, date: words.date(about.date) });
  return sentences(origin, rating.unrated);
}

const difficultyText = ({ puzzle }: Words, { about }: Own): Part =>
  'rating' in about && puzzle.rating.difficulty(about);

const presentation: Presentation<Own> = {
  title({
    words: { puzzle },
    board: {
      view,
      facts: { about },
    },
  }) {
    const game = RULES[view.kind].name;
    return 'level' in about ? puzzle.title({ game, level: about.level }) : puzzle.ending.title({ game });
  },

  brief: (display) => display.board.pursuit && goalText(display, display.board.pursuit),

  ending(display) {
    const { puzzle } = display.words;
    const { ending, moves, facts, pursuit } = display.board;
    if (ending === 'won')
      return sentences((facts.aid ? puzzle.solved : puzzle.solvedUnaided)({ moves }), solvedNote(display));
    return ending && pursuit && goalText(display, pursuit);
  },

  verdict: ({ words, board: { closed, facts } }) => (closed && changeText(words, facts)) || undefined,

  notes({ words, board: { closed, facts } }) {
    if (!closed) return [termsText(words, facts)];
    const { level, unaided: count } = facts.own;
    return [
      difficultyText(words, facts) || termsText(words, facts),
      words.puzzle.record({ level, levels: PUZZLE_LEVELS.length, count }),
    ];
  },

  keys(display) {
    const { words, board, hint } = display;
    const shown = shownOf(board);
    const restart = acting(board, { type: 'restart' });
    return {
      // A failed try has Try again in the menu's place, and no two buttons may share an id.
      skip: board.ending
        ? button(words.board.questions.restart.button, acting(board, { type: 'rewind', moves: 0 }))
        : button(words.board.questions.restart.button, restart, 'grey', board.moves > 0),
      hint: hint
        ? followButton(display, hint)
        : puzzleHint.button(words.board.buttons.hint, shown, 'grey', !board.ending),
      'all-home': showMe.button(words.puzzle.buttons.show, shown),
    };
  },

  pad: commonPad,
  rulesButton,
  afterSolution: (words, recording) =>
    recording.of === 'solution' ? nextPuzzleButton(words, recording) : puzzleButton(words),
  lostButtons: ({ words, board }) => [
    button(words.puzzle.buttons.again, acting(board, { type: 'restart' }), 'green'),
    nextPuzzleButton(words, board.facts, 'grey'),
  ],
  endingRows: (display) => [
    row(nextPuzzleButton(display.words, display.board.facts), ...shareButtons(display)),
  ],
  sameButton: ({ words }, { puzzle: id = '' }) => samePuzzle.button(words.daily.share.same, { id }, 'green'),
  joinButton: puzzleButton,
  notAllowed: (words) => words.puzzle.notAllowed,
};

/** A run's puzzle is over once it is solved or missed, and only a miss ends the run. */
const runPresentation: Presentation<Own> = {
  title({ words: { puzzle }, board: { view, facts, ending, closed } }) {
    const [game, solved] = [RULES[view.kind].name, facts.run?.solved ?? 0];
    if (ending === 'won') return puzzle.run.title({ game, at: solved });
    return closed ? puzzle.run.titleOver({ game }) : puzzle.run.title({ game, at: solved + 1 });
  },

  brief: presentation.brief,

  ending(display) {
    const { run } = display.words.puzzle;
    const { closed, ending, facts, pursuit } = display.board;
    const count = facts.run?.solved ?? 0;
    if (ending === 'won') return sentences(run.solved({ count }), solvedNote(display));
    return closed && lines(ending && pursuit && goalText(display, pursuit), run.over({ count }));
  },

  notes({ words, board: { closed, facts } }) {
    const { terms, best, newBest } = words.puzzle.run;
    const { bestRun } = facts.own;
    const record = facts.run?.isBest ? newBest : bestRun > 0 && best({ best: bestRun });
    return [sentences(difficultyText(words, facts), closed ? record : terms)];
  },

  keys: (display) => ({ hint: askButton(display, 'quit') }),
  quitWords: ({ board, puzzle: { run } }) => ({ button: board.buttons.end, asks: run.asks, yes: run.yes }),
  pad: commonPad,
  rulesButton,

  endingRows(display) {
    const { words, board } = display;
    const { buttons } = words.puzzle;
    if (board.ending === 'won') return [row(nextInRun.button(buttons.next, board.facts, 'green'))];
    return [
      row(runButton(words), ...shareButtons(display)),
      row(showMe.button(buttons.show, shownOf(board))),
    ];
  },

  sameButton: ({ words }) => runButton(words),
  joinButton: runButton,
  notAllowed: (words) => words.puzzle.run.notAllowed,
};

export const puzzleFeature: Feature = {
  controls: [ownPuzzle, nextPuzzle, ownRun, nextInRun, samePuzzle, puzzleHint, showMe],
  presentations: { puzzle: presentation, 'puzzle-shared': presentation, 'puzzle-run': runPresentation },
};
