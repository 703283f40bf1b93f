import { type History } from '../../engine/index.ts';
import { type GameRecord, type Profile, type Stored } from '../../store/index.ts';
import type { Context } from '../context.ts';
import {
  type CasualFacts,
  type CasualRef,
  type Game,
  hasNoMovesLeft,
  readHistory,
  writeProgress,
} from '../game.ts';
import { count } from './tally.ts';

export interface CasualGame extends Game {
  readonly facts: CasualFacts;
  readonly record: GameRecord;
}

export async function openCasual(
  context: Context,
  { player, id }: CasualRef,
): Promise<CasualGame | undefined> {
  const { game, profile } = await context.store.players.game(player, id);
  return (
    game &&
    casualGame(context, player, profile, game, readHistory(game.value.kind, game.value.order, game.value))
  );
}

function casualGame(
  context: Context,
  player: string,
  profile: Profile,
  stored: Stored<GameRecord>,
  history: History,
): CasualGame {
  const record = stored.value;
  const { id, deal, practice, level, asked, rival, revision, assisted } = record;
  const seat = profile.seats[record.kind];
  return {
    record,
    facts: { mode: 'casual', player, id, deal, practice, level, asked, rival },
    settings: profile.settings,
    history,
    revision,
    assisted,
    closed: seat.current !== id ? 'replaced' : record.gaveUp ? 'gave-up' : undefined,
    async save(next) {
      const counting = count(seat.tally, record, next);
      const gaveUp = next.closed === 'gave-up';
      const value = {
        ...record,
        ...writeProgress(next),
        gaveUp,
        counted: counting?.counted ?? record.counted,
      };
      const finished = gaveUp || hasNoMovesLeft(next.history);
      const saved = await context.store.players.saveGame(player, stored, {
        record: value,
        finished,
        tally: counting?.tally,
      });
      const seats = { ...profile.seats, [record.kind]: { ...seat, tally: counting?.tally ?? seat.tally } };
      return saved && casualGame(context, player, { ...profile, seats }, saved, next.history);
    },
  };
}
