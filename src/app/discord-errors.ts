import { DiscordAPIError, HTTPError, RESTJSONErrorCodes } from 'discord.js';
import { fail, type Finding } from './finding.ts';

const NETWORK_DOWN =
  /^(ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|E(NET|HOST)UNREACH|UND_ERR_(SOCKET|\w*TIMEOUT))/;

/** Whether a request failed in a way that waiting may mend. */
export function isOutage(error: unknown): boolean {
  if (error instanceof HTTPError) return error.status >= 500;
  if (!(error instanceof Error)) return false;
  return error.name === 'AbortError' || NETWORK_DOWN.test((error as NodeJS.ErrnoException).code ?? '');
}

/** The cause and its fix, if Discord turned away the bot as a whole. */
export function refusalOf(error: unknown): Finding | undefined {
  if (!(error instanceof DiscordAPIError)) return undefined;
  if (error.status === 401) {
    return fail('Discord does not accept DISCORD_TOKEN.', 'Copy a new one from Bot > Reset Token.');
  }
  // Cloudflare may also answer with a web page, which has no code.
  const hasCode = typeof error.code === 'number';
  if (
    error.code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest ||
    (error.status === 403 && !hasCode)
  ) {
    return fail(
      'Cloudflare, in front of Discord, is blocking this machine (40333). No permission is missing.',
      'See that no proxy changes the User-Agent. If the host shares its IP address, wait, or ask it for another.',
    );
  }
  return undefined;
}
