export const GET_TOKEN =
  'Copy the token from Bot > Reset Token at https://discord.com/developers/applications.';

// Tests and proxies use made-up tokens, so only what is surely something else is refused.
const NOT_TOKENS: readonly (readonly [RegExp, string])[] = [
  [/^\d{17,20}$/, 'is an application id'],
  [/^[\da-f]{64}$/, "is the application's public key"],
  [/^https?:/i, 'is a link'],
  [/^<.*>$|^(your|paste).*token/i, 'is still a placeholder'],
  [/\s/, 'has a space in it'],
  [/[^!-~]|["',;#]/, 'has a character that no token has'],
];

export function tokenProblem(token: string): string | undefined {
  const mistake = NOT_TOKENS.find(([pattern]) => pattern.test(token))?.[1];
  return mistake && `${mistake}. ${GET_TOKEN}`;
}

/** Matched against a name's letters alone. It allows for slips of the fingers. */
const NEAR_MISS =
  /^(?:(?:D[ISCORD]{4,7}|PATIENCE)(?:BOT|CLIENT|APP|API|AUTH)?(?:T[OKEN]{3,5}|KEY)|BOTTOKEN|TOKEN(?:BOT|DISCORD))$/;
const TOKEN_SHAPE = /[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/;

type Variables = Readonly<Record<string, string | undefined>>;

const isNearMiss = (name: string): boolean =>
  name !== 'DISCORD_TOKEN' && NEAR_MISS.test(name.toUpperCase().replace(/[^A-Z]/g, ''));

/** For when DISCORD_TOKEN is unset. Other programs share the environment, so it takes more to suspect it. */
export function* misnamedTokens(env: Variables, file: Variables): Iterable<string> {
  for (const [name, value = ''] of Object.entries(file)) {
    if (isNearMiss(name) || name === 'TOKEN' || (name !== 'DISCORD_TOKEN' && TOKEN_SHAPE.test(value)))
      yield `.env sets ${name}. Rename it to DISCORD_TOKEN.`;
  }
  for (const [name, value] of Object.entries(env)) {
    if (value && (isNearMiss(name) || (/^token$/i.test(name) && TOKEN_SHAPE.test(value))))
      yield `The environment sets ${name}. Rename it to DISCORD_TOKEN, or for the playground unset it.`;
  }
}
