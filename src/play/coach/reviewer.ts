import { createHash } from 'node:crypto';
import { type History, type Move, movesOf, readMoves, type View, viewAt } from '../../engine/index.ts';
import {
  type CoachReview,
  type Correction,
  type Job,
  type Reason,
  REVIEW_VERSION,
  type Summary,
} from '../../solver/index.ts';
import type { Context } from '../context.ts';
import type { Game } from '../game.ts';
import type { Presser } from '../presser.ts';
import { atRevision, type Shown } from '../referee.ts';
import { isFinished } from '../visible-board.ts';
import type { Advised } from './adviser.ts';

/** A table from the game that is worth another look. `at` moves lead to it. */
export type Finding = { readonly at: number; readonly view: View; readonly better: Move } & (
  | {
      readonly kind: 'play-outs' | 'search';
      readonly played: Move;
      readonly reason: Reason;
      readonly cost: number;
    }
  /** These two took a look at the stock, so they are no blame. */
  | { readonly kind: 'lost-here'; readonly played: Move; readonly reason: Reason }
  | { readonly kind: 'still-winnable' }
);

export interface Review {
  readonly summary: Summary;
  /** The mistakes, costliest first, and then what hindsight shows. Undefined while the deal is secret. */
  readonly findings: readonly Finding[] | undefined;
  readonly wasUnwinnable: boolean;
}

const firstOf = (moves: string): Move => readMoves(moves)[0] as Move;

function reviewOf(history: History, review: CoachReview): Review {
  const { mistakes, hindsight } = review;
  const corrected = ({ at, played, better, reason }: Correction) =>
    ({ at, view: viewAt(history, at), played: firstOf(played), better: firstOf(better), reason }) as const;
  const findings = mistakes.map((each): Finding => ({
    ...corrected(each),
    kind: each.evidence,
    cost: each.cost,
  }));
  if (hindsight?.kind === 'lost-here') findings.push({ ...corrected(hindsight), kind: hindsight.kind });
  if (hindsight?.kind === 'still-winnable') {
    const at = movesOf(history).length;
    findings.push({ at, view: viewAt(history, at), better: firstOf(hindsight.next), kind: hindsight.kind });
  }
  return { summary: review, findings, wasUnwinnable: hindsight?.kind === 'never-winnable' };
}

/** Reviews finished games, each once. */
export class Reviewer {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  async review(by: Presser, shown: Shown): Promise<Advised<{ advice: Review }>> {
    const { player } = shown.game;
    const before = await atRevision(this.#context, by, shown, (game) =>
      game.terms.allows.review && isFinished(game) ? undefined : { kind: 'not-now' },
    );
    if (before.type !== 'done') return before;
    const job = await this.#reviewed(player, before.game);
    if (!job.ok) return { type: 'trouble', why: job.why };
    // A game that could go on has now been helped.
    const isHelp = job.value.findings !== undefined && before.board.ending !== 'won';
    const after = await atRevision(this.#context, by, shown, (game) =>
      isHelp && !game.assisted && !game.closed && game.terms.allows.advice
        ? { ...game, assisted: true }
        : undefined,
    );
    // The player has deleted their data meanwhile.
    if (after.type === 'gone') await this.#context.store.reviews.forget(player);
    return after.type === 'done' ? { type: 'done', board: after.board, advice: job.value } : after;
  }

  async #reviewed(player: string, { history, secretUntil }: Game): Promise<Job<Review>> {
    const { solver } = this.#context;
    const [{ start }, line] = [history, movesOf(history)];
    if (secretUntil !== undefined) {
      const job = await this.#once(player, ['summary', start, line], () => solver.summary(start, line));
      return job.ok
        ? { ok: true, value: { summary: job.value, findings: undefined, wasUnwinnable: false } }
        : job;
    }
    const job = await this.#once(player, ['review', start, line], () => solver.coach(player, start, line));
    return job.ok ? { ok: true, value: reviewOf(history, job.value) } : job;
  }

  async #once<Value extends object>(
    player: string,
    about: unknown,
    work: () => Promise<Job<Value>>,
  ): Promise<Job<Value>> {
    const { reviews } = this.#context.store;
    const digest = createHash('sha256')
      .update(JSON.stringify([REVIEW_VERSION, about]))
      .digest('base64url');
    const kept = await reviews.find(player, digest);
    if (kept) return { ok: true, value: kept as Value };
    const job = await work();
    if (job.ok) await reviews.keep(player, digest, job.value);
    return job;
  }
}
