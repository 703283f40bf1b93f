import {
  type ApplicationCommandOptionChoiceData,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  SlashCommandBuilder,
  type SlashCommandOptionsOnlyBuilder,
  type SlashCommandStringOption,
} from 'discord.js';
import { GAME_KINDS, type GameKind, RULES } from '../../engine/index.ts';
import type { Person } from '../../play/index.ts';
import { type Language, LANGUAGES, nameOf, type Words } from '../../words/index.ts';
import { type Need, refusalOf, type VisitWith } from './access.ts';
import type { Answer } from './answer.ts';
import { personOf, type Visit } from './visit.ts';

export type Options = ChatInputCommandInteraction['options'];

interface Declared<Needed extends Need> {
  readonly name: string;
  /** All of its definition but the name, in one language. */
  readonly define: (words: Words) => SlashCommandOptionsOnlyBuilder;

  readonly run: (visit: VisitWith<Needed>, options: Options) => Answer | Promise<Answer>;
  readonly suggest?: (
    options: AutocompleteInteraction['options'],
    visit: Visit,
  ) => ApplicationCommandOptionChoiceData[] | Promise<ApplicationCommandOptionChoiceData[]>;
}

export type Command = Declared<'nothing'>;

/** A command that explains itself where its need is not met. */
export const commandThatNeeds = <Needed extends Need>(need: Needed, command: Declared<Needed>): Command => ({
  ...command,
  run: (visit, options) => refusalOf(visit, need) ?? command.run(visit as VisitWith<Needed>, options),
});

/** An option's value that Discord's own checks should have stopped. */
export class BadOption extends Error {
  readonly explain: (words: Words) => string;

  constructor(explain: (words: Words) => string) {
    super();
    this.explain = explain;
  }
}

/** A command that works in servers, threads and DMs, and as a user-installed app. */
export function commandAnywhere(description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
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

const GAME_NAMES = Object.fromEntries(GAME_KINDS.map((kind) => [kind, RULES[kind].name]));

export const gameOption = (words: Words): OptionSetUp => choiceOption('game', words.options.game, GAME_NAMES);

const LANGUAGE_NAMES = Object.fromEntries(LANGUAGES.map((language) => [language, nameOf(language)]));

/** `auto` follows Discord, and `following` is its label. Languages are named in themselves. */
export const languageChoices = (following: string): Record<string, string> => ({
  auto: following,
  ...LANGUAGE_NAMES,
});

export const languageOption = (description: string, following: string): OptionSetUp =>
  choiceOption('language', description, languageChoices(following));

export function chosen<Value extends string>(
  options: Options,
  name: string,
  values: readonly Value[],
): Value | undefined {
  const given = options.get(name)?.value;
  const value = values.find((each) => each === given);
  if (given !== undefined && !value)
    throw new BadOption((words) => words.options.notAChoice({ option: name, values: words.series(values) }));
  return value;
}

export const chosenGame = (options: Options): GameKind | undefined => chosen(options, 'game', GAME_KINDS);

export const chosenLanguage = (options: Options): Language | 'auto' | undefined =>
  chosen(options, 'language', ['auto', ...LANGUAGES]);

export function chosenNumber(options: Options, name: string, min: number, max: number): number | undefined {
  const given = options.get(name)?.value;
  if (
    given === undefined ||
    (typeof given === 'number' && Number.isInteger(given) && given >= min && given <= max)
  ) {
    return given;
  }
  throw new BadOption((words) => words.options.notANumber({ option: name, min, max }));
}

export function chosenFlag(options: Options, name: string): boolean | undefined {
  const given = options.get(name)?.value;
  if (given === undefined || typeof given === 'boolean') return given;
  throw new BadOption((words) => words.options.notAFlag({ option: name }));
}

/** The id of the user, channel or role that was picked. */
export function chosenId(options: Options, name: string): string | undefined {
  const given = options.get(name)?.value;
  if (given === undefined || (typeof given === 'string' && /^\d{1,20}$/.test(given))) return given;
  throw new BadOption((words) => words.options.notPicked({ option: name }));
}

export function chosenPerson(options: Options, name: string): Person | undefined {
  const given = options.get(name);
  if (!given) return undefined;
  if (!given.user) throw new BadOption((words) => words.options.notPicked({ option: name }));
  return personOf(given.user, given.member);
}
