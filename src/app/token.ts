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
