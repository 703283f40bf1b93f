import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes as Codes } from 'discord.js';

/** Why Discord will go on refusing a request until someone changes something. */
export type Refusal = 'channel-gone' | 'gone' | 'blocked' | 'no-permission';

const REFUSALS: Partial<Record<number, Refusal>> = {
  [Codes.UnknownChannel]: 'channel-gone',
  [Codes.UnknownGuild]: 'channel-gone',
  [Codes.UnknownMessage]: 'gone',
  [Codes.UnknownMember]: 'gone',
  [Codes.UnknownRole]: 'gone',
  [Codes.MessageWasBlockedByAutomaticModeration]: 'blocked',
};

const SHUT_OUT: number = Codes.CloudflareIsBlockingYourRequest;

/** Cloudflare turned the request away, with its code or with a page that has none. That passes. */
export const isShutOut = (error: unknown): boolean =>
  error instanceof DiscordAPIError && (typeof error.code !== 'number' || error.code === SHUT_OUT);

/** Anything that is worth another try is thrown again, our own mistakes included. */
export function refusalIn(error: unknown): Refusal {
  if (!(error instanceof DiscordAPIError) || isShutOut(error)) throw error;
  if (error.status === 401 || error.code === Codes.InvalidFormBodyOrContentType) throw error;
  return REFUSALS[Number(error.code)] ?? 'no-permission';
}

/** After a 5xx, a time-out or a broken connection, Discord may have done what was asked all the same. */
export const mayHaveArrived = (error: unknown): boolean =>
  !(error instanceof DiscordAPIError || error instanceof RateLimitError);
