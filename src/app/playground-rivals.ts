import { randomInt } from 'node:crypto';
import { type Move, pressed, readMoves } from '../engine/index.ts';
import type { Context } from '../play/context.ts';
import type { Game } from '../play/game.ts';
import { DAILY_KINDS, type DailyKind, type Play, PUZZLE_TRIES } from '../play/index.ts';
import { openAttempt } from '../play/modes/daily.ts';
import { openRaceAttempt } from '../play/modes/race.ts';
import { cardOf } from '../store/index.ts';

export interface Rival {
  readonly id: string;
  readonly name: string;
}

interface Scene {
  readonly play: Play;
  readonly context: Context;
  readonly server: string;
}

/** One in so many follows a deal's par line to its end. */
const WINS_ONE_IN = 10;
const SKIPS_ONE_IN = 8;

const follow = (game: Game, moves: readonly Move[], closed?: 'finished'): Promise<Game | undefined> =>
  game.save({
    ...game,
    history: moves.reduce((history, move) => pressed(history, [move], false), game.history),
    revision: game.revision + 1,
    closed,
  });

function followSomeOf(game: Game, line: readonly Move[]): Promise<Game | undefined> {
  const length = randomInt(WINS_ONE_IN) === 0 ? line.length : randomInt(1, line.length);
  return follow(game, line.slice(0, length), 'finished');
}

/** Begins and restarts a few times, which may be all the tries there are, and then solves it. */
async function tryPuzzle(fresh: Game, solution: readonly Move[]): Promise<void> {
  let game: Game | undefined = fresh;
  for (let slips = randomInt(PUZZLE_TRIES + 1); slips > 0; slips--) {
    const begun: Game | undefined = game && (await follow(game, solution.slice(0, 1)));
    game = await begun?.save({ ...begun, history: fresh.history, revision: begun.revision + 1 });
  }
  if (game && !game.closed) await follow(game, solution);
}

/** False if the rival has already made a move in it. */
async function playDaily(
  { play, context, server }: Scene,
  rival: Rival,
  kind: DailyKind,
  date: string,
): Promise<boolean> {
  const id = { server, date, kind, player: rival.id };
  await play.dailies.enterOn(id, rival.id);
  const [game, day] = await Promise.all([openAttempt(context, id), context.store.dailies.day(id)]);
  if (!day || game?.revision !== 0) return false;
  const line = readMoves(day.line);
  await (kind === 'puzzle' ? tryPuzzle(game, line) : followSomeOf(game, line));
  await context.store.posted.forget(cardOf(id));
  await play.leaderboards.noteName(server, { player: rival.id, name: rival.name, username: rival.name });
  return true;
}

/** Has the playground's other players make real attempts at today's dailies, and counts those. */
export async function rivalsPlay(scene: Scene, rivals: readonly Rival[]): Promise<number> {
  const { play, server } = scene;
  const { open } = await play.servers.state(server);
  let attempts = 0;
  for (const kind of DAILY_KINDS)
    for (const rival of rivals)
      if (randomInt(SKIPS_ONE_IN) > 0 && (await playDaily(scene, rival, kind, open.date))) attempts++;
  return attempts;
}

/** Has them join every open race and play those that have started, and counts those attempts. */
export async function rivalsRace(
  { play, context, server }: Scene,
  rivals: readonly Rival[],
): Promise<number> {
  let attempts = 0;
  for (const race of (await context.store.races.open(server, context.now())).races)
    for (const { id: player, name } of rivals) {
      await play.races.join(
        { server, race: race.race },
        { player, name, username: name, channel: race.channel },
      );
      const game = await openRaceAttempt(context, { ...race, player });
      if (game?.revision === 0 && (await followSomeOf(game, readMoves(race.line)))) attempts++;
    }
  return attempts;
}
