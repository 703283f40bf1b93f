import { DiscordAPIError, HTTPError, RESTJSONErrorCodes } from 'discord.js';
import { Duration } from 'luxon';
import { fail, type Finding } from './finding.ts';

const NETWORK_DOWN =
  /^(ECONN|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|E(NET|HOST)UNREACH|UND_ERR_(SOCKET|\w*TIMEOUT))/;

/** Whether a request failed in a way that waiting may mend. */
export function isOutage(error: unknown): boolean {
  if (error instanceof HTTPError) return error.status >= 500;
  if (!(error instanceof Error)) return false;
  return error.name === 'AbortError' || NETWORK_DOWN.test((error as NodeJS.ErrnoException).code ?? '');
}

/** A 429 before login. On a shared host it can last for hours. */
export function rateLimited(seconds: number): Finding {
  const length = Duration.fromObject({ seconds: Math.ceil(seconds) }, { locale: 'en' })
    .rescale()
    .toHuman();
  return fail(
    `Discord is rate-limiting this bot or its IP address (429), for another ${length}.`,
    'The bot logs in by itself after that; restarting does not help. If the host shares its IP address, ask it for another.',
  );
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
