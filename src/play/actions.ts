import {
  allRedone,
  finishingMoves,
  type History,
  isWon,
  lastMoment,
  lastPressRevealed,
  type Move,
  play,
  pressed,
  redone,
  rewound,
  skippingDraws,
  undone,
  viewOf,
  writeMoves,
} from '../engine/index.ts';
import { allHomeOf, type Shortcut, shortcutsOf } from '../solver/shortcuts/index.ts';
import { afterFinish } from './finishing.ts';
import type { Action, Denial, Game, Progress } from './game.ts';
import { pursuitOf } from './puzzles/exercise.ts';

/** Bounds the size of a record, and the time it takes to replay. */
export const MOST_PRESSES = 5000;

export function whyNoUndo({ terms, history }: Game): Denial | undefined {
  if (terms.allows.undo === 'never') return { kind: 'not-in-this-mode' };
  if (terms.allows.undo === 'unless-revealed' && lastPressRevealed(history)) return { kind: 'card-revealed' };
  return history.cursor === 0 ? { kind: 'not-now' } : undefined;
}

/** Why a mode turns down moves that the rules allow. */
function whyNot({ terms, exercise, expected, history }: Game, chosen: readonly Move[]): Denial | undefined {
  const [move] = chosen;
  if (!move || (exercise && pursuitOf(exercise, history).state !== 'open')) return { kind: 'not-now' };
  if (move.type === 'draw' && !terms.allows.draw) return { kind: 'not-in-this-mode' };
  if (expected && writeMoves(chosen) !== writeMoves(expected)) return { kind: 'off-lesson', move };
  return history.cursor >= MOST_PRESSES ? { kind: 'too-many-presses' } : undefined;
}

/** What a press makes of a game. Nothing is saved here. */
export function decide(game: Game, action: Action): Progress | Denial {
  const { history, terms, settings, closed } = game;
  const { position, moves } = lastMoment(history);
  const reopens = closed === 'gave-up' && action.type === 'rewind';
  if (isWon(position) || (closed && !reopens)) return { kind: 'game-over' };

  const next: Progress = { history, revision: game.revision + 1, assisted: game.assisted, closed: undefined };
  const making = (chosen: readonly Move[] = []): Progress | Denial => {
    const denial = whyNot(game, chosen);
    if (denial) return denial;
    // Advice reckons with safe moves only, and an eager one could lose the game that it wins.
    const isEager = settings.eager && writeMoves(chosen) !== game.advised;
    const autoplay = terms.allows.autoplay && settings.autoplay && (isEager ? 'eager' : true);
    // No move leads out of a dead end, so it need not be searched again.
    const searched = game.searched === 'dead-end' ? game.searched : undefined;
    return { ...next, history: pressed(history, chosen, autoplay), searched };
  };
  const cuttingShort = (shortcut: Shortcut | undefined): Progress | Denial =>
    terms.allows.shortcuts ? making(shortcut?.moves) : { kind: 'not-in-this-mode' };
  const helped = (other: History | undefined, advised?: Move): Progress | Denial =>
    other
      ? { ...next, history: other, assisted: true, advised: advised && writeMoves([advised]) }
      : { kind: 'not-now' };
  const again = (other: History | undefined): Progress | Denial =>
    terms.allows.undo === 'never' ? { kind: 'not-in-this-mode' } : helped(other);
  const backTo = (move: number, advised?: Move): Progress | Denial =>
    terms.allows.restart
      ? helped(move <= moves ? rewound(history, move) : undefined, advised)
      : { kind: 'not-in-this-mode' };

  switch (action.type) {
    case 'move': {
      const played = play(position, action.move);
      return played.ok ? making([action.move]) : played.refusal;
    }
    case 'shortcut': {
      const wanted = writeMoves(action.moves);
      return cuttingShort(shortcutsOf(viewOf(position)).find((each) => writeMoves(each.moves) === wanted));
    }
    case 'all-home':
      return cuttingShort(allHomeOf(viewOf(position)));
    case 'skip':
      return position.stock.length > 0 ? making(skippingDraws(position)) : { kind: 'stock-empty' };
    case 'finish':
      return terms.allows.autoplay ? making(finishingMoves(position)) : { kind: 'not-in-this-mode' };
    case 'undo':
      return whyNoUndo(game) ?? helped(undone(history));
    case 'redo':
      return again(redone(history));
    case 'redo-all':
      return again(allRedone(history));
    case 'restart':
      return backTo(0);
    case 'rewind':
      return terms.allows.undo === 'never'
        ? { kind: 'not-in-this-mode' }
        : backTo(action.moves, action.advised);
    case 'quit': {
      if (!terms.quitsAs) return { kind: 'not-in-this-mode' };
      const won = terms.quitsAs === 'gave-up' && afterFinish(history);
      return won ? { ...next, history: won } : { ...next, closed: terms.quitsAs };
    }
  }
}
