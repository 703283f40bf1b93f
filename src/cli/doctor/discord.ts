import {
  DiscordAPIError,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  Routes,
  type APIApplication,
} from 'discord.js';
import { definitions } from '../../../commands/index.ts';
import { commandsAreCurrent, hasCommands } from '../../discord/transport/registration.ts';
import { fail, messageOf, ok, warn, type Finding } from '../../app/finding.ts';
import type { Settings } from '../../app/settings.ts';
import { GET_TOKEN } from '../../app/token.ts';
import { rateLimited, refusalOf } from '../../app/discord-errors.ts';
import { globalsToo } from '../../app/doubled-commands.ts';
import { examinePortal } from './portal.ts';

const TIMEOUT_MS = 10_000;

function trouble(error: unknown): Finding {
  if (error instanceof RateLimitError) return rateLimited(error.retryAfter / 1000);
  if (error instanceof DiscordAPIError && error.status === 401)
    return fail('The token is refused.', GET_TOKEN);
  if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess) {
    return fail(
      'The bot is not in the server that DISCORD_GUILD_ID names.',
      'Invite it with the link it prints at start, or correct or unset DISCORD_GUILD_ID.',
    );
  }
  return (
    refusalOf(error) ??
    fail(
      `No usable answer from Discord: ${messageOf(error)}.`,
      'Check the network, and DISCORD_API_URL if it is set.',
    )
  );
}

/** Only reads, and opens no gateway session, so it is safe beside a running bot. */
export async function examineDiscord({ token, apiUrl, guildId }: Settings): Promise<Finding[]> {
  if (!token)
    return [warn('DISCORD_TOKEN is not set, so the playground starts instead of the bot.', GET_TOKEN)];
  const options = {
    ...(apiUrl && { api: apiUrl }),
    timeout: TIMEOUT_MS,
    retries: 0,
    offset: 0,
    rejectOnRateLimit: () => true,
  };
  const rest = new REST(options).setToken(token);
  const findings: Finding[] = [];
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    findings.push(ok(`The token is that of ${application.name} (${application.id}).`));
    findings.push(...examinePortal(application));
    // A login's first request, which has a limit of its own.
    await rest.get(Routes.gatewayBot());
    const where = guildId ? `in server ${guildId}` : 'globally';
    findings.push(
      (await commandsAreCurrent(rest, { applicationId: application.id, guildId }, definitions))
        ? ok(`The commands are registered ${where}.`)
        : warn(
            `The commands registered ${where} are missing or out of date.`,
            'Start the bot: it registers them.',
          ),
    );
    if (guildId && (await hasCommands(rest, { applicationId: application.id })))
      findings.push(globalsToo(guildId));
  } catch (error) {
    findings.push(trouble(error));
  }
  return findings;
}
