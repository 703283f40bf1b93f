import { isWon, lastMoment } from '../../engine/index.ts';
import { type Level, levelsTellOdds } from '../../solver/index.ts';
import {
  type GameRecord,
  type LevelChoice,
  type Profile,
  readDeal,
  type Rival,
  type Stored,
  writeProgress,
} from '../../store/index.ts';
import { count } from '../casual/tally.ts';
import type { Context } from '../context.ts';
import { type Game, hasNoMovesLeft, type Progress } from '../game.ts';
import { type Mode, open } from './mode.ts';

export interface CasualRef {
  readonly mode: 'casual';
  readonly player: string;
  readonly id: string;
}

export interface CasualFacts
  extends CasualRef, Pick<GameRecord, 'audience' | 'hints' | 'undos' | 'par' | 'feat'> {
  /** It is played beside the player's own game, and puts nothing at stake. */
  readonly isPractice: boolean;
  readonly deal: number | undefined;
  readonly practice: string | undefined;
  readonly raced: true | undefined;
  readonly level: Level | undefined;
  /** Whether its level says how often it is won. */
  readonly hasOdds: boolean;
  readonly asked: LevelChoice | undefined;
  readonly rival: Rival | undefined;
}

interface Loaded {
  readonly player: string;
  readonly game: Stored<GameRecord>;
  readonly profile: Profile;
}

export type CasualGame = Game<CasualFacts, Loaded>;

/** The counts of hints and of steps back. Advice is saved at the revision that it was asked for. */
function helpAfter(before: GameRecord, next: Progress): Pick<GameRecord, 'hints' | 'undos'> {
  const { hints = 0, undos = 0 } = before;
  if (next.history.cursor < before.cursor) return { undos: undos + 1 };
  const isHint =
    next.revision === before.revision && next.advised !== undefined && next.advised !== before.advised;
  return isHint ? { hints: hints + 1 } : {};
}

/** The win is saved first, so that it never depends on the solver. If that is too busy, it is told without par. */
async function withPar(
  { store, solver }: Context,
  player: string,
  won: Stored<GameRecord>,
): Promise<Stored<GameRecord>> {
  const job = await solver.fairWin(readDeal(won.value.kind, won.value.order));
  if (!job.ok) return won;
  const record = { ...won.value, par: job.value?.length ?? null };
  return (await store.players.saveGame(player, won, { record, finished: true, tally: undefined })) ?? won;
}

/** A player's own game, or their practice, with every kind of help. */
export const casual: Mode<CasualRef, Loaded, CasualFacts> = {
  allows: {
    undo: 'always',
    draw: true,
    autoplay: true,
    advice: true,
    review: true,
    shortcuts: true,
    restart: true,
    redeal: true,
  },
  quitsAs: 'gave-up',
  audience: 'anyone',
  secretUntil: () => undefined,

  start: ({ game: { value } }) => readDeal(value.kind, value.order),
  progress: ({ game }) => game.value,
  settings: ({ profile }) => profile.settings,
  level: ({ game }) => game.value.level,
  isFirst: ({ profile, game }) => profile.seats[game.value.kind].tally.played === 0,

  facts({ player, game }) {
    const { id, deal, practice, raced, kind, level, asked, beforeCrowd, rival } = game.value;
    const { audience, hints, undos, par, feat, isPractice = false } = game.value;
    const hasOdds = levelsTellOdds(kind) && !beforeCrowd;
    return {
      mode: 'casual',
      player,
      id,
      deal,
      practice,
      raced,
      level,
      hasOdds,
      asked,
      rival,
      audience,
      hints,
      undos,
      par,
      feat,
      isPractice,
    };
  },

  closed({ game: { value }, profile }) {
    if (profile.seats[value.kind][value.isPractice ? 'practice' : 'current'] !== value.id) return 'replaced';
    return value.gaveUp ? 'gave-up' : undefined;
  },

  async read({ store }, { player, id }) {
    const { game, profile } = await store.players.game(player, id);
    return game && { player, game, profile };
  },

  async write(context, { player, game, profile }, next) {
    const { players } = context.store;
    const before = game.value;
    const seat = profile.seats[before.kind];
    const isWin = isWon(lastMoment(next.history).position);
    // A game and its retry can both be open, and only the first of them to be won counts.
    const isWonBefore =
      isWin &&
      before.deal !== undefined &&
      (await players.pastResult(player, before.kind, before.deal)) === 'won';
    const { tally, ...counted } = (isWonBefore ? undefined : count(seat.tally, before, next)) ?? {};
    const gaveUp = next.closed === 'gave-up';
    const record = { ...before, ...writeProgress(next), ...helpAfter(before, next), ...counted, gaveUp };
    const finished = gaveUp || hasNoMovesLeft(next.history);
    let saved = await players.saveGame(player, game, {
      record,
      finished,
      tally: tally && { value: tally, before: seat.tallyText },
    });
    if (saved && isWin) saved = await withPar(context, player, saved);
    const seats = { ...profile.seats, [before.kind]: { ...seat, tally: tally ?? seat.tally } };
    return saved && { player, game: saved, profile: { ...profile, seats } };
  },
};

export const openCasual = (context: Context, player: string, id: string): Promise<CasualGame | undefined> =>
  open(casual, context, { mode: 'casual', player, id });
