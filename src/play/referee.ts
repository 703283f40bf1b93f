import { untilCommitted } from '../store/index.ts';
import { type Action, decide, type Denial } from './actions.ts';
import { type Board, boardOf } from './visible-board.ts';
import type { Context } from './context.ts';
import type { Game, Progress } from './game.ts';
import { type GameRef, openGame } from './modes/index.ts';

/** How a press on a board came out. */
export type Outcome<Extra = object> =
  | ({ readonly type: 'done'; readonly board: Board } & Extra)
  /** `ahead` names a revision that was never saved: it is forged, or a backup was restored. */
  | { readonly type: 'stale' | 'ahead'; readonly board: Board }
  | { readonly type: 'denied'; readonly denial: Denial; readonly board: Board }
  | { readonly type: 'gone' };

/** A board as some message shows it, which may be out of date. */
export interface Shown {
  readonly game: GameRef;
  readonly revision: number;
}

/** Reads the game, and if it is still as shown, saves what `change` makes of it, if anything. */
export function atRevision(
  context: Context,
  shown: Shown,
  change: (game: Game) => Progress | Denial | undefined,
): Promise<Outcome<{ game: Game }>> {
  return untilCommitted<Outcome<{ game: Game }>>(async () => {
    const game = await openGame(context, shown.game);
    if (!game) return { type: 'gone' };
    if (game.revision !== shown.revision) {
      return { type: game.revision > shown.revision ? 'stale' : 'ahead', board: boardOf(game) };
    }
    const next = change(game);
    if (next && 'kind' in next) return { type: 'denied', denial: next, board: boardOf(game) };
    const saved = next ? await game.save(next) : game;
    return saved && { type: 'done', board: boardOf(saved), game: saved };
  });
}

/** Checks a press against the saved game, and commits it. */
export class Referee {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** For a press that changes nothing. */
  check(shown: Shown): Promise<Outcome> {
    return atRevision(this.#context, shown, () => undefined);
  }

  act(shown: Shown, action: Action): Promise<Outcome> {
    return atRevision(this.#context, shown, (game) => decide(game, action));
  }
}
