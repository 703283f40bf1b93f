import {
  type ApplicationCommandOptionChoiceData,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  SlashCommandBuilder,
  type SlashCommandStringOption,
} from 'discord.js';
import { GAME_KINDS, type GameKind, RULES } from '../engine/index.ts';
import type { Answer } from './answer.ts';
import type { Visit } from './visit.ts';

export type Options = ChatInputCommandInteraction['options'];

export interface Command {
  readonly data: { readonly name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  readonly run: (visit: Visit, options: Options) => Answer | Promise<Answer>;
  readonly suggest?: (options: AutocompleteInteraction['options']) => ApplicationCommandOptionChoiceData[];
}

/** An option's value that Discord's own checks should have stopped. Its message is for the player. */
export class BadOption extends Error {}

/** A command that works in servers, threads and DMs, and as a user-installed app. */
export function commandAnywhere(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      InteractionContextType.PrivateChannel,
    );
}

type OptionSetUp = (option: SlashCommandStringOption) => SlashCommandStringOption;

/** Describes an option whose values are the keys of `names`. */
export function choiceOption(name: string, description: string, names: Record<string, string>): OptionSetUp {
  const choices = Object.entries(names).map(([value, label]) => ({ name: label, value }));
  return (option) => option.setName(name).setDescription(description).addChoices(choices);
}

const GAME_NAMES = Object.fromEntries(GAME_KINDS.map((kind) => [kind, RULES[kind].name])) as Record<
  GameKind,
  string
>;

export const gameOption = choiceOption('game', 'Which game', GAME_NAMES);

export function chosen<Value extends string>(
  options: Options,
  name: string,
  names: Record<Value, string>,
): Value | undefined {
  const values = Object.keys(names) as Value[];
  const given = options.get(name)?.value;
  const value = values.find((each) => each === given);
  if (given !== undefined && !value) throw new BadOption(`\`${name}\` must be one of ${values.join(', ')}.`);
  return value;
}

export const chosenGame = (options: Options): GameKind | undefined => chosen(options, 'game', GAME_NAMES);

export function chosenNumber(options: Options, name: string, min: number, max: number): number | undefined {
  const given = options.get(name)?.value;
  if (
    given === undefined ||
    (typeof given === 'number' && Number.isInteger(given) && given >= min && given <= max)
  ) {
    return given;
  }
  throw new BadOption(`\`${name}\` must be a whole number from ${min} to ${max.toLocaleString('en')}.`);
}

export function chosenFlag(options: Options, name: string): boolean | undefined {
  const given = options.get(name)?.value;
  if (given === undefined || typeof given === 'boolean') return given;
  throw new BadOption(`\`${name}\` must be true or false.`);
}

/** The id of the user, channel or role that was picked. */
export function chosenId(options: Options, name: string): string | undefined {
  const given = options.get(name)?.value;
  if (given === undefined || (typeof given === 'string' && /^\d{1,20}$/.test(given))) return given;
  throw new BadOption(`Pick \`${name}\` from the list that Discord offers.`);
}
