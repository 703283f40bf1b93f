// What Discord's app checks before it sends a command, and the `data` it then sends.
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { ValueOption } from './command-schema.ts';
import type { Runnable } from './commands.ts';
import { Refusal } from './errors.ts';
import { CHANNEL_TYPES, partialChannelPayload, memberPayload, rolePayload, userPayload } from './payloads.ts';
import type { Role, User } from './people.ts';
import type { Channel } from './world.ts';

export type Entity = User | Role | Channel;
export type OptionValue = string | number | boolean | Entity;
export type OptionValues = Readonly<Record<string, OptionValue>>;

export function checkOptions({ name, options }: Runnable, values: OptionValues): void {
  for (const [key, value] of Object.entries(values)) {
    const option = options.find((candidate) => candidate.name === key);
    if (!option) throw new Refusal(`/${name} has no option “${key}”.`);
    const expected = expectation(option, value);
    if (expected) throw new Refusal(`${key} must be ${expected}.`);
  }
  const missing = options.find((option) => option.required && !(option.name in values));
  if (missing) throw new Refusal(`/${name} needs the option ${missing.name}.`);
}

/** What the option wants, if `value` is not that. */
function expectation(option: ValueOption, value: OptionValue): string | undefined {
  if ('choices' in option && option.choices?.length) {
    const choices: readonly { name: string; value: unknown }[] = option.choices;
    if (choices.some((choice) => choice.value === value)) return undefined;
    return `one of: ${choices.map((choice) => choice.name).join(', ')}`;
  }
  const kind = typeof value === 'object' ? value.kind : undefined;
  switch (option.type) {
    case 3:
      if (typeof value !== 'string') return 'text';
      return outside(value.length, option.min_length ?? 1, option.max_length ?? 6000)?.concat(
        ' characters long',
      );
    case 4:
    case 10:
      if (typeof value !== 'number' || !Number.isFinite(value))
        return option.type === 4 ? 'a whole number' : 'a number';
      if (option.type === 4 && !Number.isInteger(value)) return 'a whole number';
      return outside(
        value,
        option.min_value ?? Number.MIN_SAFE_INTEGER,
        option.max_value ?? Number.MAX_SAFE_INTEGER,
      );
    case 5:
      return typeof value === 'boolean' ? undefined : 'True or False';
    case 6:
      return kind === 'user' ? undefined : 'a user';
    case 7:
      if (kind === undefined || kind === 'user' || kind === 'role') return 'a channel';
      return option.channel_types?.some((type) => type === CHANNEL_TYPES[kind]) === false
        ? 'another kind of channel'
        : undefined;
    case 8:
      return kind === 'role' ? undefined : 'a role';
    case 9:
      return kind === 'user' || kind === 'role' ? undefined : 'a user or a role';
    case 11:
      return 'a file, which the stand-in cannot upload';
  }
}

function outside(value: number, min: number, max: number): string | undefined {
  if (value < min) return `at least ${min}`;
  return value > max ? `at most ${max}` : undefined;
}

export function commandData(
  runnable: Runnable,
  values: OptionValues,
  user: User,
  channel: Channel,
  focused?: string,
): object {
  const { id, name, guild_id } = runnable.command;
  const leaves = Object.entries(values).map(([key, value]) => ({
    name: key,
    type: runnable.options.find((option) => option.name === key)?.type ?? typeOf(value),
    value: typeof value === 'object' ? value.id : value,
    focused: key === focused || undefined,
  }));
  const options = runnable.name
    .split(' ')
    .slice(1)
    .reverse()
    .reduce<object[]>((inner, word, depth) => [{ name: word, type: depth + 1, options: inner }], leaves);
  const entities = Object.values(values).filter((value) => typeof value === 'object');
  return { id, name, guild_id, type: 1, options, resolved: resolvedPayload(entities, user, channel) };
}

function typeOf(value: OptionValue): OptionType {
  if (typeof value === 'string') return OptionType.String;
  if (typeof value === 'boolean') return OptionType.Boolean;
  if (typeof value === 'number') return Number.isInteger(value) ? OptionType.Integer : OptionType.Number;
  if (value.kind === 'user') return OptionType.User;
  return value.kind === 'role' ? OptionType.Role : OptionType.Channel;
}

export function resolvedPayload(entities: readonly Entity[], asker: User, here: Channel): object | undefined {
  if (entities.length === 0) return undefined;
  const resolved: Record<string, Record<string, object>> = {};
  const add = (group: string, id: string, payload: object): void => {
    (resolved[group] ??= {})[id] = payload;
  };
  for (const entity of entities) {
    if (entity.kind === 'role') {
      add('roles', entity.id, rolePayload(entity));
    } else if (entity.kind === 'user') {
      add('users', entity.id, userPayload(entity));
      const permissions = String(here.permissionsOf(entity));
      if (here.server?.has(entity))
        add('members', entity.id, { ...memberPayload(here.server, entity), user: undefined, permissions });
    } else {
      add('channels', entity.id, {
        ...partialChannelPayload(entity),
        permissions: String(entity.permissionsOf(asker)),
        app_permissions: entity.hasBot ? String(entity.botPermissions) : undefined,
      });
    }
  }
  return resolved;
}
