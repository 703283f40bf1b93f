import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  Locale,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  Routes,
} from 'discord.js';

/** With a `guildId`, commands are registered in that one server, where they appear at once. */
export interface Registry {
  readonly applicationId: string;
  readonly guildId?: string | undefined;
}

const COMPARED = [
  ...['name', 'description', 'default_member_permissions', 'contexts', 'integration_types', 'options'],
  ...[
    'type',
    'required',
    'choices',
    'value',
    'min_value',
    'max_value',
    'max_length',
    'channel_types',
    'autocomplete',
  ],
  ...['name_localizations', 'description_localizations', ...Object.values(Locale)],
];
const GLOBAL_ONLY = ['contexts', 'integration_types'];

const routeOf = ({ applicationId, guildId }: Registry): `/${string}` =>
  guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);

/** Only the fields that we set, without the empty values that Discord adds or drops. */
function essence({ guildId }: Registry, commands: readonly Definition[]): Definition[] {
  const fields = COMPARED.filter((field) => !guildId || !GLOBAL_ONLY.includes(field));
  // A command's `id` would pass for the locale of Indonesian.
  const sorted = commands
    .map((each) => ({ ...each, id: undefined }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const isEmpty = (value: unknown): boolean =>
    value === null || value === false || (typeof value === 'object' && Object.keys(value).length === 0);
  return JSON.parse(JSON.stringify(sorted, fields), (key, value: unknown) =>
    key && isEmpty(value) ? undefined : value,
  ) as Definition[];
}

/** Discord makes an Entry Point command when Activities are turned on, and refuses a list without it. */
async function registered(
  rest: REST,
  registry: Registry,
): Promise<{ ours: Definition[]; entryPoints: APIApplicationCommand[] }> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const all = (await rest.get(routeOf(registry), { query })) as APIApplicationCommand[];
  const entryPoints = all.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  return { ours: all.filter((command) => !entryPoints.includes(command)) as Definition[], entryPoints };
}

export async function hasCommands(rest: REST, registry: Registry): Promise<boolean> {
  return (await registered(rest, registry)).ours.length > 0;
}

const areSame = (registry: Registry, a: readonly Definition[], b: readonly Definition[]): boolean =>
  isDeepStrictEqual(essence(registry, a), essence(registry, b));

export async function commandsAreCurrent(
  rest: REST,
  registry: Registry,
  definitions: readonly Definition[],
): Promise<boolean> {
  return areSame(registry, (await registered(rest, registry)).ours, definitions);
}

/** Registers the commands if they have changed, and says whether they had. */
export async function registerCommands(
  rest: REST,
  registry: Registry,
  definitions: readonly Definition[],
): Promise<boolean> {
  const { ours, entryPoints } = await registered(rest, registry);
  if (areSame(registry, ours, definitions)) return false;
  await rest.put(routeOf(registry), { body: [...essence(registry, definitions), ...entryPoints] });
  return true;
}
