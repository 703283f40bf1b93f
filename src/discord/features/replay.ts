import type { APISelectMenuOption } from 'discord.js';
import { cardsHome, type GameKind, isWon, RULES } from '../../engine/index.ts';
import type { Frame, Pursuit, RecordingId, Settings } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { untilOpen } from '../board/buttons.ts';
import { shown } from '../board/controls.ts';
import { shownOf } from '../board/display.ts';
import { illustrated, tableOf } from '../board/illustration.ts';
import { answerOutcome } from '../board/outcomes.ts';
import { pressText, routeText } from '../board/phrasing/moves.ts';
import { goalText } from '../board/phrasing/results.ts';
import { notOurs } from '../kit/access.ts';
import { type Answer, inPlace, type Message, privately } from '../kit/answer.ts';
import { type Button, button, type Row, row, text } from '../kit/components.ts';
import { control } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import { count, date, kind, oneOf } from '../kit/fields.ts';
import { dotted, lines, nameText, smallPrint } from '../kit/markup.ts';
import type { Display } from '../kit/presentation.ts';
import type { Visit } from '../kit/visit.ts';
import { voiceOf } from '../kit/voice.ts';
import { recording, starting, tryAgain, unavailable } from './start.ts';

const shape = { kind, recording, at: count };

/** Opens a replay in a message of its own. */
export const showReplay = control('replay', shape, {
  run: (visit, wanted): Promise<Answer> => openReplay(visit, wanted),
});

/** Two buttons may lead to one table, and `by` keeps their ids apart. */
const step = control(
  'step',
  { ...shape, by: oneOf(['previous', 'next', 'back', 'ahead', 'other']) },
  { run: (visit, wanted): Promise<Answer> => moveTo(visit, wanted) },
);

const jump = control('jump', shape, {
  run(visit, wanted, picked): Answer | Promise<Answer> {
    const [, at] = /^\d+:(\d{1,6})$/.exec(picked) ?? [];
    return at === undefined ? notOurs(visit.words) : moveTo(visit, { ...wanted, at: Number(at) });
  },
});

/** A daily's par line, in the server where it is pressed. */
export const parLine = control(
  'line',
  { kind, date },
  {
    needs: 'server',
    run: (visit, { kind, date }) =>
      openReplay(visit, { kind, recording: { of: 'par', server: visit.server, date }, at: 0 }),
  },
);

const wayBack = control('way-back', shown, {
  run: async (visit, at) =>
    answerOutcome(visit, await visit.play.replays.wayBack(visit, at), ({ board, found }) => {
      if (!found.ok) return unavailable(visit.words, { type: 'busy' });
      const { value } = found;
      if (value.verdict === 'win')
        return tryAgain(visit, board, value.at, value.next, {
          says: visit.words.replay[value.needsStock ? 'winnableByStock' : 'winnableHere'],
          better: false,
        });
      return unavailable(visit.words, { type: value.verdict === 'loss' ? 'no-win' : 'no-win-found' });
    }),
});

/** Where a game that was not won leads, locked while its cards are secret. `win` is a winning game on them. */
export function waysOn(
  { words, board }: Display,
  win: RecordingId,
): { back: Button; watch: Button } | undefined {
  const { ending, closed, moves, view } = board;
  if (ending === 'won' || (closed === 'replaced' && !ending) || moves === 0) return undefined;
  const { buttons } = words.replay;
  return {
    back: untilOpen(board, wayBack.button(buttons.wayBack, shownOf(board), 'green')),
    watch: untilOpen(
      board,
      showReplay.button(buttons.watchWin, { kind: view.kind, recording: win, at: 0 }, 'blue'),
    ),
  };
}

export const replayButton = (words: Words, kind: GameKind, recording: RecordingId, at = 0): Button =>
  showReplay.button(words.replay.buttons.open, { kind, recording, at });

const LEAP = 10;
/** With the end, under Discord's 25 options. */
const MOST_STOPS = 23;

interface Screening {
  readonly words: Words;
  readonly viewer: string;
  readonly settings: Settings;
  readonly recording: RecordingId;
  readonly frame: Frame;
}

function title({ words, viewer, recording, frame }: Screening): string {
  const { deal, practice, raced, player, name } = frame;
  const game = RULES[frame.view.kind].name;
  const { whose } = words.replay;
  const named = { name: nameText({ player: player ?? '', name }) };
  if (raced)
    return dotted(
      words.race.title({ game }),
      recording.of !== 'race' && words.casual.practiceHeading,
      player === undefined ? whose.par : player === viewer ? whose.yours : words.race.whose(named),
    );
  const cards = practice
    ? words.daily.title({ game, date: words.date(practice) })
    : words.casual.title({ game, deal: deal ?? '' });
  if (recording.of === 'winner') return dotted(cards, whose.winner(named));
  if (recording.of === 'win' || recording.of === 'table-win') return dotted(cards, whose.win);
  if (recording.of === 'table') return dotted(cards, words.together.whose);
  return dotted(cards, recording.of === 'par' ? whose.par : player === viewer ? whose.yours : whose.theirs);
}

/** The route too, since a card's name does not say whether it left the waste or the reserve. */
function lastMoveText({ words, settings, frame: { step } }: Screening): string {
  if (!step) return words.replay.theDeal;
  const told = pressText(voiceOf(words, settings.board), [step], []);
  return dotted(told, step.move.type !== 'draw' && routeText(words, step.move));
}

function stops({ words, frame: { at, length } }: Screening): APISelectMenuOption[] {
  const stride = LEAP * Math.max(1, Math.ceil(length / LEAP / MOST_STOPS));
  const all = [...Array.from({ length: Math.ceil(length / stride) }, (_, index) => index * stride), length];
  // A value begins with where it is picked, because Discord sends nothing for the same value twice.
  return all.map((moves) => ({
    label: moves === length ? words.replay.theEnd({ moves }) : words.replay.stop({ moves }),
    value: `${at}:${moves}`,
  }));
}

function otherLabel({ words, viewer, frame }: Screening, recording: RecordingId): string {
  const { buttons } = words.replay;
  if (recording.of === 'race') {
    if (typeof recording.by === 'number') return buttons.winner;
    return recording.by === 'par' ? buttons.par : buttons.attempt;
  }
  if ('server' in recording && 'id' in recording) return buttons.open;
  if (!('player' in recording)) return buttons[recording.of];
  return frame.player === viewer ? buttons.theirs : buttons.attempt;
}

const otherButton = (screening: Screening, recording: RecordingId): Button =>
  step.button(otherLabel(screening, recording), {
    kind: screening.frame.view.kind,
    recording,
    at: 0,
    by: 'other',
  });

/** Back and ahead by one move, or by a leap. */
function steppingRow({ words, recording, frame: { view, at, length } }: Screening, moves = 1): Row {
  const { buttons } = words.replay;
  const to = (target: number, by: 'previous' | 'next' | 'back' | 'ahead', label: string): Button =>
    step.button(
      label,
      { kind: view.kind, recording, at: target, by },
      by === 'next' ? 'blue' : 'grey',
      target !== at,
    );
  const [earlier, later] = [Math.max(0, at - moves), Math.min(length, at + moves)];
  return moves === 1
    ? row(to(earlier, 'previous', buttons.previous), to(later, 'next', buttons.next))
    : row(to(earlier, 'back', buttons.back({ moves })), to(later, 'ahead', buttons.ahead({ moves })));
}

function replayMessage(screening: Screening): Message {
  const { words, settings, recording, frame } = screening;
  const { view, at, length, step, others } = frame;
  const { kind } = view;
  const { buttons } = words.replay;
  const progress = words.replay.progress({
    at,
    length,
    home: cardsHome(view),
    cards: RULES[kind].cards.length,
  });
  const playOn = starting(kind, { type: 'from', recording, moves: at, better: null });
  const scene = { view, steps: step ? [step] : [], ending: isWon(view) ? ('won' as const) : undefined };
  return illustrated(
    settings,
    lines(title(screening), progress, lastMoveText(screening)),
    tableOf(words, scene),
    [
      steppingRow(screening),
      steppingRow(screening, LEAP),
      jump.menu(words.replay.jump, { kind, recording, at }, stops(screening)),
      row(button(buttons.playOn, playOn, 'green', !isWon(view))),
      ...(others.length > 0 ? [row(...others.map((other) => otherButton(screening, other)))] : []),
      text(smallPrint(words.replay.practiceIsUnranked)),
    ],
  );
}

/** The replay of a puzzle, which is too short to need jumps. */
function solutionMessage(screening: Screening, pursuit: Pursuit, onward: Button | undefined): Message {
  const { words, settings, frame } = screening;
  const { view, at, length, step } = frame;
  const heading = lines(
    goalText(voiceOf(words, settings.board), { ...pursuit, left: pursuit.par }),
    words.puzzle.solution({ at, length }),
    step && lastMoveText(screening),
  );
  const ending = pursuit.state === 'solved' ? 'solved' : undefined;
  return illustrated(
    settings,
    heading,
    tableOf(words, { view, steps: step ? [step] : [], goal: pursuit.marked, ending }),
    [steppingRow(screening), ...(onward ? [row(onward)] : [])],
  );
}

interface Wanted {
  readonly kind: GameKind;
  readonly recording: RecordingId;
  readonly at: number;
}

export async function showFrame(
  visit: Visit,
  { kind, recording, at }: Wanted,
  answer: (message: Message) => Answer,
): Promise<Answer> {
  const { play, player, words } = visit;

  const [frame, settings] = await Promise.all([
    play.replays.frame(visit, kind, recording, at),
    play.players.settings(player),
  ]);
  if (frame.type !== 'frame') return unavailable(words, frame);
  const screening = { words, viewer: player, settings, recording, frame };
  if (!frame.pursuit) return answer(replayMessage(screening));
  return answer(
    solutionMessage(screening, frame.pursuit, visit.presentations.puzzle.afterSolution?.(words, recording)),
  );
}

export const openReplay = (visit: Visit, wanted: Wanted): Promise<Answer> =>
  showFrame(visit, wanted, privately);

const moveTo = (visit: Visit, wanted: Wanted): Promise<Answer> =>
  showFrame(visit, wanted, visit.onPrivateMessage ? inPlace : privately);

export const replayFeature: Feature = { controls: [showReplay, step, jump, parLine, wayBack] };
