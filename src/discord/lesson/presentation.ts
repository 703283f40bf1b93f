import { type Card, cardMoved, RULES, topOf } from '../../engine/index.ts';
import type { Facts } from '../../play/index.ts';
import { rulesButton } from '../board/buttons.ts';
import type { Display } from '../board/display.ts';
import type { Presentation } from '../board/presentation.ts';
import { type Button, button, type Colour, row } from '../components.ts';
import { dotted } from '../markup.ts';
import { moveText } from '../phrasing/moves.ts';
import { learnButton } from './buttons.ts';

type Lesson = Display<Facts<'lesson'>>;

function sentenceOf({
  words,
  nameOf,
  ontoName,
  board: { view, facts, expected },
}: Lesson): string | undefined {
  if (!facts.next || !expected) return undefined;
  const topic = words.lesson.topics[facts.next.topic];
  if (typeof topic === 'string' || expected.type === 'draw') return String(topic);
  const named = (card: Card | undefined, name = nameOf): string => (card ? name(card) : '');
  const cards = {
    card: named(cardMoved(view, expected)),
    onto: named(typeof expected.to === 'number' ? topOf(view, expected.to) : undefined, ontoName),
    other: named(facts.next.other),
  };
  return topic(cards);
}

/** Between a remark on a wrong move and the picture, a phone has room only for the move. */
function briefOf(display: Lesson): string | undefined {
  const { words, board, says, isSpoken } = display;
  if (!says || isSpoken || !board.expected) return sentenceOf(display);
  return words.lesson.instead({ move: moveText(display, board.view, board.expected) });
}

function easyDealButton({ board: { facts } }: Lesson, label: string, colour?: Colour): Button {
  const request = { type: 'level', level: 'easy' } as const;
  return button(label, { type: 'start', kind: facts.kind, request, visibility: 'usual' }, colour);
}

export const lessonPresentation: Presentation<Facts<'lesson'>> = {
  title: ({
    words: { lesson },
    board: {
      facts: { kind, step, steps },
    },
  }) =>
    dotted(lesson.title({ game: RULES[kind].name }), step < steps && lesson.step({ step: step + 1, steps })),
  brief: briefOf,
  verdict: (display) => (display.panel?.type === 'select' ? sentenceOf(display) : undefined),
  ending: ({ words, board }) => board.closed && words.lesson.done,
  notes: ({ words }) => [words.lesson.unranked],
  keys: (display) => ({ hint: easyDealButton(display, display.words.lesson.buttons.leave) }),
  cornerButton: rulesButton,
  endingRows: (display) => [
    row(easyDealButton(display, display.words.lesson.buttons.play, 'green'), rulesButton(display)),
  ],
  joinButton: learnButton,
  notAllowed: (words) => words.lesson.notAllowed,
};
