import { randomUUID } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { closeServer, listenOnLoopback, LOOPBACK } from '../loopback.ts';
import { startStandIn, type StandIn } from '../stand-in/stand-in.ts';
import { assembleCast } from './cast.ts';
import { Site } from './site.ts';
import type { Control } from './stage.ts';

const FIRST_PORT = 3000;
const PORTS_TO_TRY = 100;

interface PlaygroundOptions {
  /** By default 3000 or the next free port; 0 takes any. */
  readonly port?: number | undefined;
  /** Buttons for the toolbar. */
  readonly controls?: readonly Control[];
  /** The commands the welcome suggests. By default, the first three registered. */
  readonly suggest?: readonly string[];
  readonly now?: () => number;
}

export interface Playground {
  readonly url: string;
  /** The stand-in for the bot to log in to. */
  readonly discord: StandIn;
  /** The id of its one server. */
  readonly serverId: string;
  /** Its players by their names there, but for the first two, whose attempts are left to whoever is trying it. */
  readonly rivals: readonly { readonly id: string; readonly name: string }[];
  readonly close: () => Promise<void>;
}

/** Serves a page that works like a Discord channel, on loopback, with a stand-in behind it. */
export async function startPlayground(options: PlaygroundOptions = {}): Promise<Playground> {
  const { controls = [], suggest, now = () => Date.now() } = options;
  const http = createServer();
  const port = await listen(http, options.port);
  const discord = await startStandIn({ now, maxMessages: 1000, maxLoggedRequests: 100 });
  const cast = assembleCast(discord);
  const site = new Site({ runId: randomUUID(), discord, cast, controls, suggest, now });
  http.on('request', (request, response) => void site.handle(request, response));
  return {
    url: `http://${LOOPBACK}:${port}/`,
    discord,
    serverId: cast.server.id,
    rivals: cast.players
      .slice(2)
      .map((user) => ({ id: user.id, name: cast.server.nicknameOf(user) ?? user.globalName ?? user.name })),
    close: async () => {
      await Promise.all([closeServer(http), discord.close()]);
    },
  };
}

async function listen(http: Server, wanted: number | undefined): Promise<number> {
  for (let port = wanted ?? FIRST_PORT; ; port++) {
    try {
      return await listenOnLoopback(http, port);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
      if (wanted !== undefined || port === FIRST_PORT + PORTS_TO_TRY) {
        throw new Error(`The playground cannot use port ${port}: another program has it.`, { cause: error });
      }
    }
  }
}
