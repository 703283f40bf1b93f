import type { User } from '../stand-in/people.ts';
import type { StandIn } from '../stand-in/stand-in.ts';
import type { Channel } from '../stand-in/world.ts';
import type { Cast } from './cast.ts';

export interface Control {
  readonly label: string;
  /** Resolves to a line that tells the person what happened. */
  run(): Promise<string>;
}

/** All that the page shows and acts on. */
export interface Stage {
  /** New at each start, so that a page can tell a restart from a lost connection. */
  readonly runId: string;
  readonly discord: StandIn;
  readonly cast: Cast;
  readonly controls: readonly Control[];
  readonly suggest: readonly string[] | undefined;
  readonly now: () => number;
}

/** Who is looking, and where. */
export interface Seat {
  readonly user: User;
  readonly channel: Channel;
}

export function seatOf({ players, channels }: Cast, userId: string | null, channelId: string | null): Seat {
  return {
    user: players.find(({ id }) => id === userId) ?? players[0],
    channel: channels.find(({ id }) => id === channelId) ?? channels[0],
  };
}
