import type { GameKind } from '../engine/index.ts';
import { untilCommitted } from '../store/index.ts';
import { decide } from './actions.ts';
import type { Context } from './context.ts';
import { Servers } from './daily/servers.ts';
import type { Action, Denial, Game, Progress } from './game.ts';
import { type GameRef, modeOf, openGame } from './modes/index.ts';
import type { Audience, Presser, Visibility } from './presser.ts';
import { type Board, boardOf, isOver } from './visible-board.ts';

/** How a press on a board came out. */
export type Outcome<Extra = object> =
  | ({ readonly type: 'done'; readonly board: Board } & Extra)
  /** `ahead` names a revision that was never saved: it is forged, or a backup was restored. */
  | { readonly type: 'stale' | 'ahead'; readonly board: Board }
  | { readonly type: 'denied'; readonly denial: Denial; readonly board: Board }
  | { readonly type: 'not-yours'; readonly game: GameRef; readonly kind: GameKind }
  /** No message of ours could have had such a control. */
  | { readonly type: 'forged' }
  | { readonly type: 'gone' };

/** What a press brings about beyond its own board. */
export interface Consequence {
  readonly type: 'ended';
  readonly board: Board;
}

const consequencesOf = (board: Board): Consequence[] => (isOver(board) ? [{ type: 'ended', board }] : []);

/** Why someone may not use a game's board, if they may not. */
async function turnedAway(context: Context, by: Presser, game: GameRef): Promise<Outcome<never> | undefined> {
  if (!('player' in game)) return game.server === by.server ? undefined : { type: 'forged' };
  if (game.player !== by.player) {
    const kind = 'kind' in game ? game.kind : (await openGame(context, game))?.history.start.kind;
    return kind ? { type: 'not-yours', game, kind } : { type: 'forged' };
  }
  // A secret game is drawn only where nobody else can see it.
  return modeOf(game).audience === 'player' && !by.onPrivateMessage ? { type: 'forged' } : undefined;
}

/** A board as some message shows it, which may be out of date. */
export interface Shown {
  readonly game: GameRef;
  readonly revision: number;
}

/** Reads the game, and if it is the presser's and still as shown, saves what `change` makes of it, if anything. */
export async function atRevision(
  context: Context,
  by: Presser,
  shown: Shown,
  change: (game: Game) => Progress | Denial | undefined,
): Promise<Outcome<{ game: Game }>> {
  return (
    (await turnedAway(context, by, shown.game)) ??
    untilCommitted<Outcome<{ game: Game }>>(async () => {
      const game = await openGame(context, shown.game);
      if (!game) return { type: 'gone' };
      if (game.revision !== shown.revision) {
        return { type: game.revision > shown.revision ? 'stale' : 'ahead', board: boardOf(game) };
      }
      const next = change(game);
      if (next && 'kind' in next) return { type: 'denied', denial: next, board: boardOf(game) };
      const saved = next ? await game.save(next, by) : game;
      return saved && { type: 'done', board: boardOf(saved), game: saved };
    })
  );
}

/** Checks a press against the saved game, and commits it. */
export class Referee {
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** For a press that changes nothing, though it may be a step toward an action that would. */
  check(by: Presser, shown: Shown, toward?: Action['type']): Promise<Outcome> {
    return atRevision(this.#context, by, shown, (game) => toward && game.whyNot(by, toward));
  }

  async act(by: Presser, shown: Shown, action: Action): Promise<Outcome<{ follows: Consequence[] }>> {
    const outcome = await atRevision(
      this.#context,
      by,
      shown,
      (game) => game.whyNot(by, action.type) ?? decide(game, action),
    );
    return outcome.type === 'done' ? { ...outcome, follows: consequencesOf(outcome.board) } : outcome;
  }

  /** A new board is public unless its mode, its player or the server says otherwise. */
  async audience(by: Presser, board: Board, visibility: Visibility): Promise<Audience> {
    if (board.terms.audience === 'everyone') return 'public';
    if (board.terms.audience === 'player' || visibility === 'private') return 'private';
    if ((visibility === 'same' && by.onPrivateMessage) || (visibility !== 'public' && isPrivate(board)))
      return 'private';
    const isAllowed =
      by.anyServer === undefined || (await new Servers(this.#context).allows(by.anyServer, 'publicBoards'));
    return isAllowed ? 'public' : 'kept-private';
  }
}

/** Whether a board may be drawn only where its player alone can see it. */
export const isPrivate = ({ facts, settings }: Board): boolean =>
  'audience' in facts && facts.audience ? facts.audience === 'private' : settings.private;
