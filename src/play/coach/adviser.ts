import { type History, lastMoment, type Move, movesOf, viewOf, writeMove } from '../../engine/index.ts';
import type { CanWin, Failure, Hint, Job } from '../../solver/index.ts';
import type { Context } from '../context.ts';
import { type Denial, type Game, hasNoMovesLeft, sinceLastCard } from '../game.ts';
import type { Presser } from '../presser.ts';
import { atRevision, type Outcome, type Shown } from '../referee.ts';
import type { Board } from '../visible-board.ts';

export type Advised<Extra> = Outcome<Extra> | { readonly type: 'trouble'; readonly why: Failure };

function whyNoAdvice({ terms, closed, history }: Game): Denial | undefined {
  if (!terms.allows.advice) return { kind: 'not-in-this-mode' };
  return closed || hasNoMovesLeft(history) ? { kind: 'game-over' } : undefined;
}

/** Hints, "Can I still win?" and the search for a dead end. The work is done in the solver's pool, off the main thread. */
export class Adviser {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  hint(by: Presser, shown: Shown): Promise<Advised<{ advice: Hint | undefined }>> {
    return this.#advise(
      by,
      shown,
      (history) => {
        const { position, held } = lastMoment(history);
        return this.#context.solver.hint(by.player, viewOf(position), sinceLastCard(history), held);
      },
      (hint) => hint?.move,
    );
  }

  canWin(by: Presser, shown: Shown): Promise<Advised<{ advice: CanWin }>> {
    return this.#advise(
      by,
      shown,
      (history) => this.#context.solver.canWin(by.player, history.start, movesOf(history)),
      (answer) => (answer.verdict === 'win' ? answer.next : undefined),
    );
  }

  /** The board once a worker has searched it, unless the player has moved on or no worker was free. */
  async searchForWayOn(presser: Presser, shown: Shown): Promise<Board | undefined> {
    // The answer replaces a board already drawn, which is private if it must be, even where a command asked for it.
    const by = { ...presser, onPrivateMessage: true };
    const before = await atRevision(this.#context, by, shown, () => undefined);
    if (before.type !== 'done') return undefined;
    const { position, mostHome } = lastMoment(before.game.history);
    const job = await this.#context.solver.wayOn(position, mostHome);
    if (!job.ok) return undefined;
    const after = await atRevision(this.#context, by, shown, (game) =>
      game.closed ? undefined : { ...game, searched: job.value },
    );
    return after.type === 'done' ? after.board : undefined;
  }

  async #advise<Advice>(
    by: Presser,
    shown: Shown,
    ask: (history: History) => Promise<Job<Advice>>,
    moveOf: (advice: Advice) => Move | undefined,
  ): Promise<Advised<{ advice: Advice }>> {
    const before = await atRevision(this.#context, by, shown, whyNoAdvice);
    if (before.type !== 'done') return before;
    const job = await ask(before.game.history);
    if (!job.ok) return { type: 'trouble', why: job.why };
    const move = moveOf(job.value);
    const advised = move && writeMove(move);
    // Read again: the player may have moved meanwhile. Advice marks the game, but is no new revision.
    const after = await atRevision(this.#context, by, shown, (game) =>
      game.closed || (game.assisted && (!advised || game.advised === advised))
        ? undefined
        : { ...game, assisted: true, advised },
    );
    return after.type === 'done' ? { type: 'done', board: after.board, advice: job.value } : after;
  }
}
