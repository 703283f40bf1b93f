import type { RegisteredCommand } from './commands.ts';
import type { Worded } from './command-schema.ts';
import { withoutRepeatsOf } from './localizations.ts';
import { installTypes } from './people.ts';
import type { World } from './world.ts';

/** A command as Discord returns it: defaults filled in on the command, and left out on its options. */
export function commandPayload(
  command: RegisteredCommand,
  { bot, application }: World,
  localized: boolean,
): object {
  const global = command.guild_id === undefined;
  return {
    ...withoutDefaults(command, localized),
    application_id: bot.id,
    type: command.type ?? 1,
    nsfw: command.nsfw ?? false,
    default_member_permissions: command.default_member_permissions ?? null,
    dm_permission: global ? (command.dm_permission ?? true) : undefined,
    contexts: global ? (command.contexts ?? null) : undefined,
    integration_types: global ? (command.integration_types ?? installTypes(application)) : undefined,
  };
}

function withoutDefaults(part: Worded, localized: boolean): object {
  const { name, description, options, choices } = part;
  const filled = {
    ...part,
    options: options?.map((option) => withoutDefaults(option, localized)),
    choices: choices?.map((choice) => withoutDefaults(choice, localized)),
  };
  const isSet = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== null && value !== false;
  return {
    ...Object.fromEntries(Object.entries(filled).filter(([, value]) => isSet(value))),
    name_localizations: localized ? withoutRepeatsOf(name, part.name_localizations) : undefined,
    description_localizations:
      localized && description !== undefined
        ? withoutRepeatsOf(description, part.description_localizations)
        : undefined,
  };
}
