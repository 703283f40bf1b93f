// A token or a Redis under a name that we do not read would silently start the playground or the private Redis.

type Variables = Readonly<Record<string, string | undefined>>;

interface Lookalike {
  /** Matched against a name's letters alone. It allows for slips of the fingers. */
  readonly name: RegExp;
  readonly value: RegExp;
  /** A name that other programs use too. */
  readonly vague: string;
  readonly fix: string;
  /** What starts when the setting is unset. */
  readonly otherwise: string;
}

const LOOKALIKES = {
  DISCORD_TOKEN: {
    name: /^(?:(?:D[ISCORD]{4,7}|PATIENCE)(?:BOT|CLIENT|APP|API|AUTH)?(?:T[OKEN]{3,5}|KEY)|BOTTOKEN|TOKEN(?:BOT|DISCORD))$/,
    value: /[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/,
    vague: 'TOKEN',
    fix: 'Rename it to DISCORD_TOKEN',
    otherwise: 'the playground',
  },
  REDIS_URL: {
    name: /^(?:PATIENCE)?(?:R[EDIS]{3,5}|VALKEY)(?:TLS|CLOUD|PRIVATE|PUBLIC)?(?:U[RLI]{2}|HOST(?:NAME)?|ADDR(?:ESS)?|SERVER|ENDPOINT|DSN|CONNECTION(?:STRING|URL)?)$/,
    value: /^rediss?(?:\+\w+)?:\/\//i,
    vague: 'REDIS',
    fix: 'Rename it to REDIS_URL, written as redis://:password@host:6379',
    otherwise: 'a private Redis',
  },
} satisfies Record<string, Lookalike>;

/** For a setting that is unset. Other programs share the environment, so it takes more to suspect it. */
export function* misnamed(
  setting: keyof typeof LOOKALIKES,
  env: Variables,
  file: Variables,
): Iterable<string> {
  const { name: nearMiss, value: shape, vague, fix, otherwise } = LOOKALIKES[setting];
  const others = (variables: Variables): [string, string][] =>
    Object.entries(variables).flatMap(([name, value]) => (value && name !== setting ? [[name, value]] : []));
  const isNearMiss = (name: string): boolean => nearMiss.test(name.toUpperCase().replace(/[^A-Z]/g, ''));
  for (const [name, value] of others(file)) {
    if (isNearMiss(name) || name.toUpperCase() === vague || shape.test(value))
      yield `.env sets ${name}. ${fix}.`;
  }
  for (const [name, value] of others(env)) {
    if (isNearMiss(name) || (name.toUpperCase() === vague && shape.test(value)))
      yield `The environment sets ${name}. ${fix}, or for ${otherwise} unset it.`;
  }
}
