import { randomBytes } from 'node:crypto';
import type { GameKind } from '../../engine/index.ts';
import { type GameRecord, UnreadableRecord, untilCommitted } from '../../store/index.ts';
import { type Board, boardOf } from '../visible-board.ts';
import type { Context } from '../context.ts';
import type { Unavailable } from '../daily/days.ts';
import { hasNoMovesLeft } from '../game.ts';
import { atRevision, type Outcome, type Shown } from '../referee.ts';
import { type Cards, cardsFor, type DealRequest, nextDeal } from './deal-request.ts';
import { type CasualGame, openCasual } from '../modes/casual.ts';

export interface Start {
  readonly kind: GameKind;
  readonly request: DealRequest;
  /** The unfinished game that the player has agreed to give up for this one. */
  readonly replacing?: string | undefined;
}

export type Started =
  | { readonly type: 'dealt' | 'resumed'; readonly board: Board }
  /** An unfinished game is in the way, so the player is asked first. */
  | { readonly type: 'in-the-way'; readonly board: Board; readonly id: string }
  | { readonly type: 'unreadable'; readonly id: string }
  | Unavailable;

function isSameGame({ kept }: CasualGame, { order, deal, presses, rival }: Cards): boolean {
  const record = kept.game.value;
  return (
    record.order === order &&
    record.deal === deal &&
    presses === undefined &&
    (!rival || rival.player === record.rival?.player)
  );
}

/** Starts casual games, and brings unfinished ones back. A player has one of each kind. */
export class Dealer {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  start(player: string, { kind, request, replacing }: Start): Promise<Started> {
    return untilCommitted<Started>(async () => {
      const { current } = (await this.#context.store.players.profile(player)).seats[kind];
      // A deal from the pool is used up by asking, so it waits until nothing is in the way.
      const isFromPool = request.type === 'usual' || request.type === 'level';
      const named = isFromPool ? undefined : await cardsFor(this.#context, player, kind, request);
      if (named && 'type' in named) return named;
      if (current !== undefined && current !== replacing) {
        const isWanted = (game: CasualGame): boolean =>
          named ? isSameGame(game, named) : request.type === 'usual';
        const unfinished = await this.#unfinished(player, current, isWanted);
        if (unfinished) return unfinished;
      }
      const cards = named ?? (await cardsFor(this.#context, player, kind, request));
      return 'type' in cards ? cards : this.#deal(player, kind, cards, current);
    });
  }

  /** Leaves the game on a board for another like it. The outcome's `board` is the game that was left. */
  async redeal(shown: Shown): Promise<Outcome<{ next: Board; isNew: boolean }>> {
    const before = await atRevision(this.#context, shown, ({ terms }) =>
      terms.allows.redeal ? undefined : { kind: 'not-in-this-mode' },
    );
    if (before.type !== 'done') return before;
    const { board } = before;
    const { facts, view } = board;
    const started =
      'asked' in facts &&
      (await this.start(facts.player, { kind: view.kind, request: nextDeal(facts), replacing: facts.id }));
    if (!started || !('board' in started)) return { type: 'denied', denial: { kind: 'not-now' }, board };
    // On a second tap, the game in the way is the one that the first tap dealt.
    const isNew = started.type === 'dealt';
    return { type: 'done', board: { ...board, closed: 'replaced' }, next: started.board, isNew };
  }

  async #unfinished(
    player: string,
    id: string,
    isWanted: (game: CasualGame) => boolean,
  ): Promise<Started | undefined> {
    try {
      const game = await openCasual(this.#context, player, id);
      if (!game || game.closed || hasNoMovesLeft(game.history)) return undefined;
      const board = boardOf(game);
      return isWanted(game) ? { type: 'resumed', board } : { type: 'in-the-way', board, id };
    } catch (error) {
      if (error instanceof UnreadableRecord) return { type: 'unreadable', id };
      throw error;
    }
  }

  async #deal(
    player: string,
    kind: GameKind,
    cards: Cards,
    replaced: string | undefined,
  ): Promise<Started | undefined> {
    const { players } = this.#context.store;
    const id = randomBytes(5).toString('hex');
    const past = cards.deal === undefined ? null : await players.pastResult(player, kind, cards.deal);
    const record: GameRecord = {
      id,
      kind,
      revision: 0,
      presses: '',
      cursor: 0,
      // A deal played before is as well known as a restarted one.
      assisted: past !== null,
      gaveUp: false,
      ...cards,
      counted: cards.deal === undefined || past === 'won' ? 'never' : (cards.counted ?? 'not-yet'),
    };
    if (cards.rival) await players.noteChallenger(cards.rival.player, player, id);
    if (!(await players.addGame(player, record, replaced))) return undefined;
    const game = await openCasual(this.#context, player, id);
    return game && { type: 'dealt', board: boardOf(game) };
  }
}
