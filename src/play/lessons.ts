import {
  type Card,
  type GameKind,
  layOut,
  numberedOrder,
  type Position,
  unseenCards,
  viewOf,
} from '../engine/index.ts';

/** One press, in notation, and what it teaches. `other` is a card that its sentence points to. */
export interface LessonStep {
  readonly topic:
    | 'base'
    | 'refill'
    | 'kings'
    | 'build'
    | 'reserve'
    | 'queens'
    | 'draw'
    | 'keepShort'
    | 'keepFree'
    | 'emptyFirst'
    | 'dig'
    | 'reward'
    | 'aceAfterKing'
    | 'skip'
    | 'kingOnAce';
  readonly move: string;
  readonly other?: Card;
}

interface Lesson {
  /** The card that is dealt first, where that sets the base. */
  readonly base?: Card;
  readonly tableau: readonly (readonly Card[])[];
  /** The top of the stock, as far as the lesson turns it. */
  readonly stock: readonly Card[];
  readonly steps: readonly LessonStep[];
}

// A lesson's buttons hold its step and nothing is stored, so an old board goes on from the same step of a changed lesson.
const LESSONS: Partial<Record<GameKind, Lesson>> = {
  czarina: {
    base: 'JS',
    tableau: [['QS'], ['8H'], ['9C'], ['6D'], ['JH']],
    stock: ['3D', 'AC', '8D', '7S', 'KS', 'AS', '3C', '9H', 'TC', 'KD'],
    steps: [
      { topic: 'base', move: '1f', other: 'JS' },
      { topic: 'refill', move: '5f', other: '3D' },
      { topic: 'build', move: '23' },
      { topic: 'draw', move: 'd' },
      { topic: 'keepShort', move: 'w3', other: '8D' },
      { topic: 'emptyFirst', move: '43' },
      { topic: 'reward', move: '4f', other: 'QS' },
      { topic: 'aceAfterKing', move: '4f', other: 'KS' },
      { topic: 'skip', move: 'd,d,d' },
      { topic: 'kingOnAce', move: 'w5' },
    ],
  },
  zerline: {
    tableau: [
      ['5C', 'TS', 'KS'],
      ['3H', '2D', '8H'],
      ['TD', '6S', '9S'],
      ['4D'],
      ['9D', '2S', 'QH'],
      ['7S', 'KD', '8D'],
      ['TH', 'AS', '6H'],
      ['4C', 'JC', '2H'],
    ],
    stock: ['7C'],
    steps: [
      { topic: 'kings', move: '1f' },
      { topic: 'build', move: '23' },
      { topic: 'reserve', move: '4r' },
      { topic: 'queens', move: '54' },
      { topic: 'draw', move: 'd' },
      { topic: 'keepFree', move: 'w3', other: '8D' },
      { topic: 'dig', move: '73', other: 'AS' },
      { topic: 'reward', move: '7f', other: 'KS' },
    ],
  },
};

export const hasLesson = (kind: GameKind): boolean => kind in LESSONS;

export const stepsOf = (kind: GameKind): readonly LessonStep[] => LESSONS[kind]?.steps ?? [];

/** The prepared table, with every other card in the stock. */
export function lessonStart(kind: GameKind): Position {
  const { base, tableau = [], stock = [] } = LESSONS[kind] ?? {};
  const table = { ...layOut(kind, base ? [base] : numberedOrder(kind, 1)), tableau };
  return { ...table, stock: [...stock, ...unseenCards(viewOf({ ...table, waste: stock }))] };
}
