import { createHash } from 'node:crypto';
import {
  automaticIn,
  type History,
  type Move,
  movesOf,
  readMoves,
  type View,
  viewAt,
} from '../../engine/index.ts';
import {
  type CardSwing,
  type CoachReview,
  type Correction,
  type Fault,
  type Habit,
  type Job,
  type Mistake,
  type Reason,
  REVIEW_VERSION,
  type Summary,
} from '../../solver/index.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game.ts';
import { type GameRef, openGame } from '../modes/index.ts';
import type { Presser } from '../presser.ts';
import { keepEnding } from '../puzzles/endings.ts';
import { atRevision, type Shown } from '../referee.ts';
import { type Board, isFinished } from '../visible-board.ts';
import type { Advised } from './adviser.ts';

interface Corrected {
  readonly played: Move;
  readonly fault: Fault;
  readonly reason: Reason;
}

/** A table from the game that is worth another look. `at` moves lead to it. */
export type Finding = { readonly at: number; readonly view: View; readonly better: Move } & (
  | (Corrected & { readonly kind: Mistake['evidence']; readonly cost: number })
  /** These are no blame: they took a look at the stock, or the move was not the player's. */
  | (Corrected & { readonly kind: 'lost-here' | 'lost-by-autoplay' })
  | { readonly kind: 'still-winnable' }
);

/** The part of a review that names cards and moves. */
export interface Particulars {
  readonly luckiest: CardSwing | null;
  readonly unluckiest: CardSwing | null;
  readonly habit: (Omit<Habit, 'example'> & { readonly example: Finding }) | null;
  /** The mistakes, costliest first, and then what hindsight shows. */
  readonly findings: readonly Finding[];
  readonly wasUnwinnable: boolean;
}

export interface Review {
  readonly summary: Summary;
  /** Undefined while the deal is secret. */
  readonly particulars: Particulars | undefined;
}

const firstOf = (moves: string): Move => readMoves(moves)[0] as Move;

function particularsOf(history: History, review: CoachReview): Particulars {
  const { luckiest, unluckiest, habit, mistakes, hindsight } = review;
  const corrected = ({ at, played, fault, better, reason }: Correction) =>
    ({
      at,
      view: viewAt(history, at),
      played: firstOf(played),
      fault,
      better: firstOf(better),
      reason,
    }) as const;
  const findingOf = (each: Mistake): Finding => ({
    ...corrected(each),
    kind: each.evidence,
    cost: each.cost,
  });
  const findings = mistakes.map(findingOf);
  if (hindsight && 'played' in hindsight) findings.push({ ...corrected(hindsight), kind: hindsight.kind });
  if (hindsight?.kind === 'still-winnable') {
    const at = movesOf(history).length;
    findings.push({ at, view: viewAt(history, at), better: firstOf(hindsight.next), kind: hindsight.kind });
  }
  return {
    luckiest,
    unluckiest,
    habit: habit && { ...habit, example: findingOf(habit.example) },
    findings,
    wasUnwinnable: hindsight?.kind === 'never-winnable',
  };
}

/** With the stock gone, a search has proved that this table could be won. */
const isWinnableEnding = ({ kind, view }: Finding): boolean =>
  view.stockSize === 0 && kind !== 'play-outs' && kind !== 'estimate';

const judged = (history: History) => [history.start, movesOf(history), automaticIn(history)] as const;

const digestOf = (what: 'summary' | 'review', history: History): string =>
  createHash('sha256')
    .update(JSON.stringify([REVIEW_VERSION, what, ...judged(history)]))
    .digest('base64url');

/** A game, and the player with whose data its review is kept. */
type Reviewed = GameRef & { readonly player: string };

/** Reviews finished games, each once. */
export class Reviewer {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async review(by: Presser, shown: Shown): Promise<Advised<{ advice: Review }>> {
    const before = await atRevision(this.#context, by, shown, (game) =>
      game.terms.allows.review && isFinished(game) ? undefined : { kind: 'not-now' },
    );
    if (before.type !== 'done') return before;
    const job = await this.#reviewed({ ...shown.game, player: by.player }, before.game, before.board);
    if (!job.ok) return { type: 'trouble', why: job.why };
    // A game that could go on has now been helped.
    const isHelp = job.value.particulars !== undefined && before.board.ending !== 'won';
    const after = await atRevision(this.#context, by, shown, (game) =>
      isHelp && !game.assisted && !game.closed && game.terms.allows.advice
        ? { ...game, assisted: true }
        : undefined,
    );
    return after.type === 'done' ? { type: 'done', board: after.board, advice: job.value } : after;
  }

  /** A finished game's graph, verdict and accuracy, which anyone may see. It is a small part of a review's work. */
  async summary(ref: Reviewed, history: History): Promise<Job<Summary>> {
    const kept = await this.keptSummary(ref.player, history);
    if (kept) return { ok: true, value: kept };
    return this.#once(ref, digestOf('summary', history), () =>
      this.#context.solver.summary(...judged(history)),
    );
  }

  /** The same, if it has been worked out, alone or in a review. */
  async keptSummary(player: string, history: History): Promise<Summary | undefined> {
    const { reviews } = this.#context.store;
    const reviewed = await reviews.find(player, digestOf('review', history));
    return (reviewed ?? (await reviews.find(player, digestOf('summary', history)))) as Summary | undefined;
  }

  async #reviewed(ref: Reviewed, { history, secretUntil }: Game, board: Board): Promise<Job<Review>> {
    if (secretUntil !== undefined) {
      const job = await this.summary(ref, history);
      return job.ok ? { ok: true, value: { summary: job.value, particulars: undefined } } : job;
    }
    const job = await this.#once(ref, digestOf('review', history), async () => {
      const fresh = await this.#context.solver.coach(ref.player, ...judged(history));
      const ending = fresh.ok && particularsOf(history, fresh.value).findings.find(isWinnableEnding);
      if (ending) await keepEnding(this.#context, ref.player, board, ending.at);
      return fresh;
    });
    return job.ok
      ? { ok: true, value: { summary: job.value, particulars: particularsOf(history, job.value) } }
      : job;
  }

  async #once<Value extends object>(
    ref: Reviewed,
    digest: string,
    work: () => Promise<Job<Value>>,
  ): Promise<Job<Value>> {
    const { reviews } = this.#context.store;
    const kept = await reviews.find(ref.player, digest);
    if (kept) return { ok: true, value: kept as Value };
    const job = await work();
    if (!job.ok) return job;
    await reviews.keep(ref.player, digest, job.value);
    // The player has deleted their data meanwhile.
    if (!(await openGame(this.#context, ref))) await reviews.forget(ref.player);
    return job;
  }
}
