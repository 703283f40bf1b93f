import {
  lastMoment,
  type History,
  momentsOf,
  type Move,
  movesOf,
  type View,
  viewAt,
  viewOf,
} from '../../engine/index.ts';
import type { CanWin, Failure, Hint, Job, Review } from '../../solver/index.ts';
import type { Denial } from '../actions.ts';
import { endingOf } from '../visible-board.ts';
import { atRevision, type Outcome, type Shown } from '../referee.ts';
import type { Context } from '../context.ts';
import { type Game, hasNoMovesLeft } from '../game.ts';

export type SolverTrouble = Failure;

export type Advised<Extra> = Outcome<Extra> | { readonly type: 'trouble'; readonly why: SolverTrouble };

export type TurningPoint = Extract<Review, { kind: 'turning-point' }> & { readonly view: View };
export type Reviewed = Exclude<Review, { kind: 'turning-point' }> | TurningPoint;

function whyNoAdvice({ terms, closed, history }: Game): Denial | undefined {
  if (!terms.allows.advice) return { kind: 'not-in-this-mode' };
  return closed || hasNoMovesLeft(history) ? { kind: 'game-over' } : undefined;
}

function whyNoReview({ secretUntil, closed, history }: Game): Denial | undefined {
  if (secretUntil !== undefined) return { kind: 'locked', until: secretUntil };
  return closed || endingOf(history) ? undefined : { kind: 'not-now' };
}

/** The positions since a card was last turned. No earlier one can come again. */
function sinceLastCard(history: History): View[] {
  const { length } = lastMoment(history).position.stock;
  const positions = Array.from(momentsOf(history), ({ position }) => position).slice(0, -1);
  return positions.filter(({ stock }) => stock.length === length).map(viewOf);
}

/** Hints, "Can I still win?" and Review. The work is done in the solver's pool, off the main thread. */
export class Adviser {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  hint(shown: Shown): Promise<Advised<{ advice: Hint | undefined }>> {
    return this.#advise(shown, whyNoAdvice, (history) => {
      const { position, held } = lastMoment(history);
      return this.#context.solver.hint(shown.game.player, viewOf(position), sinceLastCard(history), held);
    });
  }

  canWin(shown: Shown): Promise<Advised<{ advice: CanWin }>> {
    return this.#advise(shown, whyNoAdvice, (history) =>
      this.#context.solver.canWin(shown.game.player, history.start, movesOf(history)),
    );
  }

  review(shown: Shown): Promise<Advised<{ advice: Reviewed }>> {
    return this.#advise<Reviewed>(shown, whyNoReview, async (history) => {
      const { start } = history;
      const moves: readonly Move[] = movesOf(history);
      const job = await this.#context.solver.review(shown.game.player, start, moves);
      if (!job.ok) return job;
      const review = job.value;
      if (review.kind !== 'turning-point') return { ok: true, value: review };
      return { ok: true, value: { ...review, view: viewAt(history, review.at) } };
    });
  }

  async #advise<Advice>(
    shown: Shown,
    whyNot: (game: Game) => Denial | undefined,
    ask: (history: History) => Promise<Job<Advice>>,
  ): Promise<Advised<{ advice: Advice }>> {
    const before = await atRevision(this.#context, shown, whyNot);
    if (before.type !== 'done') return before;
    const job = await ask(before.game.history);
    if (!job.ok) return { type: 'trouble', why: job.why };
    // Read again: the player may have moved meanwhile. Advice marks the game, but is no new revision.
    const after = await atRevision(this.#context, shown, (game) =>
      game.assisted || game.closed ? undefined : { ...game, assisted: true },
    );
    return after.type === 'done' ? { type: 'done', board: after.board, advice: job.value } : after;
  }
}
