import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import {
  commandList,
  ENTRY_POINT,
  identityOf,
  type CommandDefinition,
  type ValueOption,
} from './command-schema.ts';
import { apiError, parseBody } from './errors.ts';
import { localized } from './localizations.ts';
import { allows } from './permissions.ts';
import { installTypes, type Application, type User } from './people.ts';
import type { Channel, World } from './world.ts';

const CREATIONS_A_DAY = 200;
const DAY_MS = 24 * 60 * 60 * 1000;

const LAUNCH: CommandDefinition = {
  type: ENTRY_POINT,
  handler: 2,
  name: 'launch',
  description: 'Launch an activity',
};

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
  readonly #onChange: () => void;
  readonly #byScope = new Map<string | undefined, readonly RegisteredCommand[]>();
  readonly #creationTimes = new Map<string | undefined, readonly number[]>();

  constructor(world: World, onChange: () => void) {
    this.#onChange = onChange;
    this.#world = world;
  }

  list(serverId?: string): readonly RegisteredCommand[] {
    return this.#byScope.get(serverId) ?? [];
  }

  /** A name that stays keeps its id. */
  replace(serverId: string | undefined, body: unknown): void {
    const definitions = parseBody(commandList, body);
    const { ids } = this.#world;
    if (this.list(serverId).some(isEntryPoint) && !definitions.some(isEntryPoint)) throw apiError(50240);
    const knownIds = new Map(this.list(serverId).map((command) => [identityOf(command), command.id]));
    this.#countCreations(serverId, definitions.filter((each) => !knownIds.has(identityOf(each))).length);
    this.#byScope.set(
      serverId,
      definitions.map((definition) => ({
        ...definition,
        id: knownIds.get(identityOf(definition)) ?? ids.next(),
        version: ids.next(),
        guild_id: serverId,
      })),
    );
    this.#onChange();
  }

  addEntryPoint(): RegisteredCommand {
    const id = this.#world.ids.next();
    const command = { ...LAUNCH, id, version: id, guild_id: undefined };
    this.#byScope.set(undefined, [...this.list(), command]);
    return command;
  }

  /** All that is registered for this place, whoever asks. A name in both lists is there twice. */
  registeredFor({ server }: Channel, locale = 'en-US'): Runnable[] {
    const own = server?.botInstalled ? this.list(server.id) : [];
    return [...own, ...this.list()]
      .filter((command) => !isEntryPoint(command))
      .flatMap((command) => runnables(command, command.name, command, locale));
  }

  /** What Discord's command picker offers this person here, described in their language. */
  offeredTo(user: User, channel: Channel): Runnable[] {
    if (channel.sealed) return [];
    return this.registeredFor(channel, user.locale).filter(
      ({ command }) => worksIn(command, channel, this.#world.application) && mayRun(command, user, channel),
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

function isEntryPoint({ type }: CommandDefinition): boolean {
  return type === ENTRY_POINT;
}

function worksIn(
  { guild_id, contexts, integration_types }: RegisteredCommand,
  channel: Channel,
  application: Application,
): boolean {
  if (guild_id !== undefined) return true;
  if (contexts && !contexts.includes(contextOf(channel))) return false;
  if (channel.hasBot) return true;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const types = installTypes(application).filter((type) => integration_types?.includes(type) ?? true);
  return (
    types.includes(UserInstall) || (Boolean(channel.server?.commandsOnly) && types.includes(GuildInstall))
  );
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
  {
    description,
    description_localizations,
    options,
  }: Pick<CommandDefinition, 'description' | 'description_localizations' | 'options'>,
  locale: string,
): Runnable[] {
  const branches = (options ?? []).filter((option) => option.type === 1 || option.type === 2);
  if (branches.length > 0)
    return branches.flatMap((branch) => runnables(command, `${name} ${branch.name}`, branch, locale));
  return [
    {
      command,
      name,
      description: localized(description, description_localizations, locale),
      options: (options ?? [])
        .filter((option) => option.type !== 1 && option.type !== 2)
        .map((option) => optionIn(locale, option)),
    },
  ];
}

/** An option as someone in this locale reads it. */
function optionIn(locale: string, option: ValueOption): ValueOption {
  const description = localized(option.description, option.description_localizations, locale);
  if (!('choices' in option) || !option.choices) return { ...option, description };
  const choices = option.choices.map((choice) => ({
    ...choice,
    name: localized(choice.name, choice.name_localizations, locale),
  }));
  return { ...option, description, choices } as ValueOption;
}
