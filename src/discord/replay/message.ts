import type { APISelectMenuOption } from 'discord.js';
import { cardsHome, isWon, RULES } from '../../engine/index.ts';
import type { Frame, RecordingId, Settings } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Message } from '../answer.ts';
import { illustrated, tableOf } from '../board/illustration.ts';
import { starting } from '../casual/buttons.ts';
import { type Button, button, menu, row, type Row, text } from '../components.ts';
import { dotted, lines, smallPrint } from '../markup.ts';
import { voiceOf } from '../phrasing/cards.ts';
import { routeText } from '../phrasing/moves.ts';
import { pressText } from '../phrasing/presses.ts';
import { nameText } from '../standings/names.ts';

const LEAP = 10;
/** With the end, under Discord's 25 options. */
const MOST_STOPS = 23;

export interface Screening {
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
      recording.of !== 'race' && words.daily.buttons.practice,
      player === undefined ? whose.par : player === viewer ? whose.yours : words.race.whose(named),
    );
  const cards = practice
    ? words.daily.title({ game, date: words.date(practice) })
    : words.casual.title({ game, deal: deal ?? '' });
  if (recording.of === 'winner') return dotted(cards, whose.winner(named));
  return dotted(cards, recording.of === 'par' ? whose.par : player === viewer ? whose.yours : whose.theirs);
}

/** The route too, since a card's name does not say whether it left the waste or the reserve. */
export function lastMoveText({ words, settings, frame: { step } }: Screening): string {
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
  if (!('player' in recording)) return buttons[recording.of];
  return frame.player === viewer ? buttons.theirs : buttons.attempt;
}

const otherButton = (screening: Screening, recording: RecordingId): Button =>
  button(otherLabel(screening, recording), {
    type: 'step',
    kind: screening.frame.view.kind,
    recording,
    at: 0,
    by: 'other',
  });

/** Back and ahead by one move, or by a leap. */
export function steppingRow({ words, recording, frame: { view, at, length } }: Screening, moves = 1): Row {
  const { buttons } = words.replay;
  const to = (target: number, by: 'previous' | 'next' | 'back' | 'ahead', label: string): Button =>
    button(
      label,
      { type: 'step', kind: view.kind, recording, at: target, by },
      by === 'next' ? 'blue' : 'grey',
      target !== at,
    );
  const [earlier, later] = [Math.max(0, at - moves), Math.min(length, at + moves)];
  return moves === 1
    ? row(to(earlier, 'previous', buttons.previous), to(later, 'next', buttons.next))
    : row(to(earlier, 'back', buttons.back({ moves })), to(later, 'ahead', buttons.ahead({ moves })));
}

export function replayMessage(screening: Screening): Message {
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
      menu(words.replay.jump, { type: 'jump', kind, recording, at }, stops(screening)),
      row(button(buttons.playOn, playOn, 'green', !isWon(view))),
      ...(others.length > 0 ? [row(...others.map((other) => otherButton(screening, other)))] : []),
      text(smallPrint(words.replay.practiceIsUnranked)),
    ],
  );
}
