import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplication,
  type Client,
  DiscordAPIError,
  Events,
  type ResponseLike,
  RESTEvents,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { definitions } from '../../commands/index.ts';
import { inviteLink } from '../discord/kit/access.ts';
import { registerCommands } from '../discord/transport/registration.ts';
import type { Background } from './background.ts';
import type { Clock } from './clock.ts';
import { isOutage, rateLimited, refusalOf } from './discord-errors.ts';
import { warnOfDoubledCommands } from './doubled-commands.ts';
import { messageOf } from './finding.ts';
import { SetupError } from './setup-error.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const NOTICEABLE_SECONDS = 2;

interface Login {
  readonly token: string;
  readonly guildId?: string | undefined;
  readonly log: Logger;
  readonly clock: Clock;
  readonly background: Background;
  /** Resolves if the gateway closes for good. */
  readonly fatal: Promise<string>;
}

async function register(
  client: Client,
  applicationId: string,
  { guildId, log, background }: Login,
): Promise<void> {
  const now = async (): Promise<void> => {
    const changed = await registerCommands(client.rest, { applicationId, guildId }, definitions);
    if (changed) log.info({ guildId }, 'Registered the commands');
  };
  try {
    await now();
  } catch (error) {
    const isAbsent = error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess;
    if (!guildId || !isAbsent) throw error;
    log.warn(
      { guildId },
      'The bot is not in the server of DISCORD_GUILD_ID. Its commands follow once it is invited',
    );
    client.on(
      Events.GuildCreate,
      ({ id }) => id === guildId && background.run('register the commands', now()),
    );
  }
}

/** Repeats a step for as long as Discord or the network is down. */
async function patiently<Result>(step: () => Promise<Result>, log: Logger): Promise<Result> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await step();
    } catch (error) {
      if (!isOutage(error)) throw error;
      log.warn({ err: error }, `Discord cannot be reached. Trying again in ${pause / 1000} s`);
      await sleep(pause);
    }
  }
}

function explained(error: unknown): SetupError {
  const { text, fix } = refusalOf(error) ?? {
    text: `Could not log in to Discord: ${messageOf(error)}.`,
    fix: 'Run "patience-bot doctor" to check the set-up.',
  };
  return new SetupError(`${text} ${fix}`);
}

/** Checks the token and registers the commands before using up a login. Gives the invite link. */
export async function logIn(client: Client, login: Login): Promise<string> {
  const ready = new Promise<undefined>((resolve) =>
    client.once(Events.ClientReady, () => resolve(undefined)),
  );
  // discord.js sleeps through a 429 of any length, and its own event tells only of some.
  const logLongWait = (_: unknown, { status, headers }: ResponseLike): void => {
    const seconds = Number(headers.get('retry-after'));
    if (status !== 429 || seconds < NOTICEABLE_SECONDS) return;
    const { text, fix } = rateLimited(seconds);
    login.log.warn({ seconds, fix }, text);
  };
  client.rest.on(RESTEvents.Response, logLongWait);
  try {
    const applicationId = await patiently(async () => {
      const { id } = (await client.rest.get(Routes.currentApplication())) as APIApplication;
      // A client whose own login fails cannot be used again, so its first request is tried out here.
      await client.rest.get(Routes.gatewayBot());
      await register(client, id, login);
      await login.clock.check();
      return id;
    }, login.log);
    const closed = await Promise.race([login.fatal, client.login(login.token).then(() => ready)]);
    if (closed) throw new SetupError(closed);
    await warnOfDoubledCommands(client, { applicationId, guildId: login.guildId }, login.log);
    return inviteLink(applicationId);
  } catch (error) {
    throw error instanceof SetupError ? error : explained(error);
  } finally {
    client.rest.off(RESTEvents.Response, logLongWait);
  }
}
