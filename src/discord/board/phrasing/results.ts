import { placeKey, RULES } from '../../../engine/index.ts';
import type { DailyKind, DailyResult, Pursuit } from '../../../play/index.ts';
import type { Words } from '../../../words/index.ts';
import { type Part, relativeTime, sentences } from '../../kit/markup.ts';
import type { Display } from '../../kit/presentation.ts';
import type { Voice } from '../../kit/voice.ts';

/** `won in 112 moves`, or how far it got. */
export function resultText(
  { results, dailyPuzzle }: Words,
  kind: DailyKind,
  { home, moves = 0, solved, tries = 0 }: Pick<DailyResult, 'home' | 'moves' | 'solved' | 'tries'>,
): string {
  if (kind === 'puzzle')
    return solved ? dailyPuzzle.result.solved({ at: tries }) : dailyPuzzle.result.unsolved;
  const cards = RULES[kind].cards.length;
  return home === cards ? results.won({ moves }) : results.home({ home, cards });
}

/** The facts for a message that sets a win beside par. */
export function againstPar(moves: number, par: number): { moves: number; gap: number; side: string } {
  return {
    moves,
    gap: Math.abs(moves - par),
    side: moves === par ? 'level' : moves < par ? 'under' : 'over',
  };
}

/** What stands for a daily in a list: `Czarina`, or `Puzzle`. */
export const dailyName = (words: Words, kind: DailyKind): string =>
  kind === 'puzzle' ? words.dailyPuzzle.name : RULES[kind].name;

/** The argument of a message that has a wording for the puzzle, and takes any other name as a game's. */
export const named = (kind: DailyKind): { game: string } => ({
  game: kind === 'puzzle' ? kind : RULES[kind].name,
});

/** The goal and the moves left for it, or that the try has failed. */
export function goalText({ words: { aims }, nameOf }: Voice, pursuit: Pursuit): string {
  const { par, left: moves, state } = pursuit;
  const stage = state === 'failed' ? state : moves === par ? 'goal' : 'left';
  if (pursuit.aim === 'win') return aims.win[stage === 'goal' && !pursuit.hasTrap ? 'left' : stage];
  return pursuit.aim === 'home'
    ? aims.home[stage]({ card: nameOf(pursuit.goal), moves })
    : aims.clear[stage]({ place: placeKey(pursuit.goal), moves });
}

/** Why an ending is solved with cards still on the table. */
export const solvedNote = ({ words, board: { pursuit } }: Display<unknown>): Part =>
  pursuit?.aim === 'win' && pursuit.state === 'solved' && words.aims.win.solved;

type Attempt = Display<{ readonly par: number; readonly deadline: number }>;

export function attemptEnding({
  words,
  board: { ending, closed, moves, assisted, facts },
}: Attempt): string | undefined {
  if (ending === 'won' && closed !== 'struck')
    return sentences(words.daily.won(againstPar(moves, facts.par)), assisted && words.casual.win.assisted);
  if (closed) return words.board.closed[closed];
  return ending && words.daily.pressEnd[ending === 'lost' ? ending : 'dead-end'];
}

/** The small print of an attempt that is in play. */
export const attemptTerms = ({ words, board: { facts }, isSpoken }: Attempt): Part[] => [
  isSpoken ? words.board.spoken.dailyTerms : words.daily.terms,
  words.daily.parAndDeadline({ par: facts.par, when: relativeTime(facts.deadline) }),
];
