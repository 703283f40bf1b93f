import {
  type APIApplication,
  type Client,
  DiscordAPIError,
  Events,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { definitions } from '../../commands/index.ts';
import { inviteLink, registerCommands } from '../discord/registration.ts';
import type { Background } from './background.ts';
import { SetupError } from './setup-error.ts';

interface Login {
  readonly token: string;
  readonly guildId?: string | undefined;
  readonly log: Logger;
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

function explained(error: unknown): SetupError {
  if (error instanceof DiscordAPIError && error.status === 401) {
    return new SetupError('Discord does not accept DISCORD_TOKEN. Copy a new one from Bot > Reset Token.');
  }
  const cause = error instanceof Error ? error.message : String(error);
  return new SetupError(
    `Could not log in to Discord: ${cause}. Run "patience-bot doctor" to check the set-up.`,
  );
}

/** Checks the token and registers the commands before using up a login. Gives the invite link. */
export async function logIn(client: Client, login: Login): Promise<string> {
  const ready = new Promise<undefined>((resolve) =>
    client.once(Events.ClientReady, () => resolve(undefined)),
  );
  try {
    const { id } = (await client.rest.get(Routes.currentApplication())) as APIApplication;
    await register(client, id, login);
    const closed = await Promise.race([login.fatal, client.login(login.token).then(() => ready)]);
    if (closed) throw new SetupError(closed);
    return inviteLink(id);
  } catch (error) {
    throw error instanceof SetupError ? error : explained(error);
  }
}
