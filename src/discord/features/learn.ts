import { type Card, cardMoved, type GameKind, RULES, topOf } from '../../engine/index.ts';
import { type Facts, hasLesson } from '../../play/index.ts';
import { renderRules } from '../../render/index.ts';
import type { Words } from '../../words/index.ts';
import { acting, otherKinds } from '../board/buttons.ts';
import { starred } from '../board/display.ts';
import { boardMessage } from '../board/message.ts';
import { withBoard } from '../board/outcomes.ts';
import { commonPad } from '../board/pad.ts';
import { moveText } from '../board/phrasing/moves.ts';
import { type Answer, inPlace, privately } from '../kit/answer.ts';
import { type Button, button, type Colour, picture, row, text } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { flag, kind } from '../kit/fields.ts';
import { dotted } from '../kit/markup.ts';
import type { Display, Presentation } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';
import { playButton, start } from './start.ts';

const lesson = control(
  'lesson',
  { kind },
  {
    run(visit, { kind }) {
      const game = { mode: 'lesson', player: visit.player, kind, step: 0 } as const;
      // The board is about to go on a private message, wherever it was asked for.
      return withBoard({ ...visit, onPrivateMessage: true }, { game, revision: 0 }, (board) =>
        privately(boardMessage(visit, board)),
      );
    },
  },
);

const rules = control(
  'rules',
  { kind, inPlace: flag },
  { run: (visit, { kind, inPlace }): Promise<Answer> => showRules(visit, kind, inPlace) },
);

export const rulesButton = ({ board, words }: Display<unknown>): Button =>
  rules.button(words.board.buttons.rules, { kind: board.view.kind, inPlace: false });

/** A first board has nothing to undo, which frees that place. */
export const learnKey = ({ board, words }: Display<unknown>): { undo?: Button } =>
  board.suggestsLesson ? { undo: learnButton(words, board.view.kind) } : {};

export const learnButton = (words: Words, kind: GameKind, label = words.lesson.buttons.learn): Button =>
  lesson.button(label, { kind }, 'blue');

/** A button that names its game, for each of these that has a lesson. */
export const lessonButtons = (words: Words, kinds: readonly GameKind[]): Button[] =>
  kinds
    .filter(hasLesson)
    .map((kind) => learnButton(words, kind, words.lesson.buttons.learnGame({ game: RULES[kind].name })));

const FILE = 'rules.png';

export async function showRules(
  { play, player, words }: Visit,
  kind: GameKind = 'czarina',
  replaces = false,
): Promise<Answer> {
  const { deck, board } = await play.players.settings(player);
  const told = words.rules;
  const controls =
    board === 'text' ? told.spokenControls : told.controls({ reserve: RULES[kind].reserve.capacity });
  const others = otherKinds(kind).map((other) =>
    rules.button(told.otherGame({ game: RULES[other].name }), { kind: other, inPlace: true }),
  );
  const message = {
    components: [
      text(words.rules.heading({ game: RULES[kind].name })),
      picture(FILE, words.games[kind].rulesPicture),
      text(`${words.games[kind].rules}\n\n${controls} ${told.helpers}`),
      row(playButton(words, kind), ...lessonButtons(words, [kind])),
      row(...others),
    ],
    files: [{ name: FILE, attachment: renderRules(kind, words, deck) }],
  };
  return replaces ? inPlace(message) : privately(message);
}

type Lesson = Display<Facts<'lesson'>>;

function sentenceOf({
  words,
  nameOf,
  ontoName,
  board: { view, facts, expected },
}: Lesson): string | undefined {
  const [move] = expected ?? [];
  if (!facts.next || !move) return undefined;
  if (facts.next.topic === 'skip') return words.lesson.topics.skip({ button: words.board.buttons.skip });
  const topic = words.lesson.topics[facts.next.topic];
  if (typeof topic === 'string' || move.type === 'draw') return String(topic);
  const named = (card: Card | undefined, name = nameOf): string => (card ? name(card) : '');
  const cards = {
    card: named(cardMoved(view, move)),
    onto: named(typeof move.to === 'number' ? topOf(view, move.to) : undefined, ontoName),
    other: named(facts.next.other),
  };
  return topic(cards);
}

const teachesSkip = ({ board }: Lesson): boolean => board.facts.next?.topic === 'skip';

/** Between a remark on a wrong move and the picture, a phone has room only for the move. */
function briefOf(display: Lesson): string | undefined {
  const { words, board, says, isSpoken } = display;
  const [move] = board.expected ?? [];
  if (!says || isSpoken || !move) return sentenceOf(display);
  if (teachesSkip(display)) return words.lesson.instead({ move: words.board.buttons.skip });
  return words.lesson.instead({ move: moveText(display, board.view, move) });
}

function easyDealButton({ board: { facts } }: Lesson, label: string, colour?: Colour): Button {
  const request = { type: 'level', level: 'easy' } as const;
  return start.button(label, { kind: facts.kind, request, visibility: 'usual' }, colour);
}

const markedSkip = (display: Lesson): Button =>
  button(
    starred(display, display.words.board.buttons.skip),
    acting(display.board, { type: 'skip' }),
    'green',
  );

const lessonPresentation: Presentation<Facts<'lesson'>> = {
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
  keys: (display) => ({
    hint: easyDealButton(display, display.words.lesson.buttons.leave),
    ...(teachesSkip(display) && { skip: markedSkip(display) }),
  }),
  pad: commonPad,
  rulesButton,
  endingRows: (display) => [
    row(easyDealButton(display, display.words.lesson.buttons.play, 'green'), rulesButton(display)),
  ],
  joinButton: learnButton,
  notAllowed: (words) => words.lesson.notAllowed,
};

export const learnFeature: Feature = {
  controls: [lesson, rules],
  presentations: { lesson: lessonPresentation },
};
