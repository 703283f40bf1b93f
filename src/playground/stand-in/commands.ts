import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import { commandList, type AnyOption, type CommandDefinition, type ValueOption } from './command-schema.ts';
import { apiError, parseBody } from './errors.ts';
import { allows } from './permissions.ts';
import type { Channel, User, World } from './world.ts';

const CREATIONS_A_DAY = 200;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface RegisteredCommand extends CommandDefinition {
  readonly id: string;
  readonly version: string;
  readonly guild_id: string | undefined;
}

/** Something a person can run: a command without subcommands, or one subcommand. */
export interface Runnable {
  readonly command: RegisteredCommand;
  /** As typed, without the slash: `settings` or `settings reset`. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly ValueOption[];
}

/** The global commands, under the scope `undefined`, and each server's own. */
export class CommandRegistry {
  readonly #world: World;
  readonly #byScope = new Map<string | undefined, readonly RegisteredCommand[]>();
  readonly #creationTimes = new Map<string | undefined, readonly number[]>();

  constructor(world: World) {
    this.#world = world;
  }

  list(serverId?: string): readonly RegisteredCommand[] {
    return this.#byScope.get(serverId) ?? [];
  }

  /** A name that stays keeps its id. */
  replace(serverId: string | undefined, body: unknown): void {
    const definitions = parseBody(commandList, body);
    const { ids } = this.#world;
    const knownIds = new Map(this.list(serverId).map(({ name, id }) => [name, id]));
    this.#countCreations(serverId, definitions.filter(({ name }) => !knownIds.has(name)).length);
    this.#byScope.set(
      serverId,
      definitions.map((definition) => ({
        ...definition,
        id: knownIds.get(definition.name) ?? ids.next(),
        version: ids.next(),
        guild_id: serverId,
      })),
    );
  }

  /** All that is registered for this place, whoever asks. */
  registeredFor({ server }: Channel): Runnable[] {
    const own = server?.botInstalled ? this.list(server.id) : [];
    return [...own, ...this.list()].flatMap((command) => runnables(command, command.name, command));
  }

  /** What Discord's command picker offers this person here. */
  offeredTo(user: User, channel: Channel): Runnable[] {
    return this.registeredFor(channel).filter(
      ({ command }) => worksIn(command, channel) && mayRun(command, user, channel),
    );
  }

  #countCreations(serverId: string | undefined, count: number): void {
    const now = this.#world.now();
    const recent = (this.#creationTimes.get(serverId) ?? []).filter((time) => now - time < DAY_MS);
    if (recent.length + count > CREATIONS_A_DAY) throw apiError(30034);
    this.#creationTimes.set(serverId, [...recent, ...Array<number>(count).fill(now)]);
  }
}

export function contextOf({ server, kind }: Channel): InteractionContextType {
  if (server) return InteractionContextType.Guild;
  return kind === 'bot-dm' ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

function worksIn({ guild_id, contexts, integration_types }: RegisteredCommand, channel: Channel): boolean {
  if (guild_id !== undefined) return true;
  if (contexts && !contexts.includes(contextOf(channel))) return false;
  return channel.hasBot || (integration_types?.includes(ApplicationIntegrationType.UserInstall) ?? true);
}

function mayRun(command: RegisteredCommand, user: User, channel: Channel): boolean {
  if (!channel.server) return true;
  const held = channel.permissionsOf(user);
  if (!allows(held, 'UseApplicationCommands')) return false;
  if (!command.default_member_permissions || allows(held, 'Administrator')) return true;
  const needed = BigInt(command.default_member_permissions);
  return needed !== 0n && (held & needed) === needed;
}

function runnables(
  command: RegisteredCommand,
  name: string,
  { description, options }: Pick<CommandDefinition, 'description' | 'options'>,
): Runnable[] {
  const branches = (options ?? []).filter((option) => option.type === 1 || option.type === 2);
  if (branches.length > 0)
    return branches.flatMap((branch) => runnables(command, `${name} ${branch.name}`, branch));
  return [
    {
      command,
      name,
      description,
      options: (options ?? []).filter((option) => option.type !== 1 && option.type !== 2),
    },
  ];
}

/** A command as Discord returns it: defaults filled in on the command, and left out on its options. */
export function commandPayload(
  command: RegisteredCommand,
  applicationId: string,
  localized: boolean,
): object {
  const global = command.guild_id === undefined;
  return {
    ...withoutDefaults(command, localized),
    application_id: applicationId,
    type: 1,
    nsfw: command.nsfw ?? false,
    default_member_permissions: command.default_member_permissions ?? null,
    dm_permission: global ? (command.dm_permission ?? true) : undefined,
    contexts: global ? (command.contexts ?? null) : undefined,
    integration_types: global ? (command.integration_types ?? [0, 1]) : undefined,
  };
}

function withoutDefaults(part: CommandDefinition | AnyOption, localized: boolean): object {
  const filled = {
    ...part,
    options:
      'options' in part ? part.options?.map((option) => withoutDefaults(option, localized)) : undefined,
  };
  const isSet = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== null && value !== false;
  return {
    ...Object.fromEntries(Object.entries(filled).filter(([, value]) => isSet(value))),
    name_localizations: localized ? (part.name_localizations ?? null) : undefined,
    description_localizations: localized ? (part.description_localizations ?? null) : undefined,
  };
}
