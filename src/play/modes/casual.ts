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
import { type Game, hasNoMovesLeft } from '../game.ts';
import { type Mode, open } from './mode.ts';

export interface CasualRef {
  readonly mode: 'casual';
  readonly player: string;
  readonly id: string;
}

export interface CasualFacts extends CasualRef {
  readonly deal: number | undefined;
  readonly practice: string | undefined;
  readonly raced: true | undefined;
  readonly level: Level | undefined;
  /** Whether its level says how often it is won. */
  readonly hasOdds: boolean;
  readonly asked: LevelChoice | undefined;
  readonly rival: Rival | undefined;
}

interface Kept {
  readonly player: string;
  readonly game: Stored<GameRecord>;
  readonly profile: Profile;
}

export type CasualGame = Game<CasualFacts, Kept>;

/** A player's own game, with every kind of help. */
export const casual: Mode<CasualRef, Kept, CasualFacts> = {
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
    const hasOdds = levelsTellOdds(kind) && !beforeCrowd;
    return { mode: 'casual', player, id, deal, practice, raced, level, hasOdds, asked, rival };
  },

  closed({ game: { value }, profile }) {
    if (profile.seats[value.kind].current !== value.id) return 'replaced';
    return value.gaveUp ? 'gave-up' : undefined;
  },

  async read({ store }, { player, id }) {
    const { game, profile } = await store.players.game(player, id);
    return game && { player, game, profile };
  },

  async write({ store }, { player, game, profile }, next) {
    const before = game.value;
    const seat = profile.seats[before.kind];
    const counting = count(seat.tally, before, next);
    const gaveUp = next.closed === 'gave-up';
    const saved = await store.players.saveGame(player, game, {
      record: { ...before, ...writeProgress(next), gaveUp, counted: counting?.counted ?? before.counted },
      finished: gaveUp || hasNoMovesLeft(next.history),
      tally: counting?.tally,
    });
    const seats = { ...profile.seats, [before.kind]: { ...seat, tally: counting?.tally ?? seat.tally } };
    return saved && { player, game: saved, profile: { ...profile, seats } };
  },
};

export const openCasual = (context: Context, player: string, id: string): Promise<CasualGame | undefined> =>
  open(casual, context, { mode: 'casual', player, id });
