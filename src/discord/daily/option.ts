import type { SlashCommandStringOption } from 'discord.js';
import { DAILY_KINDS, type DailyKind } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { choiceOption, chosen, type Options } from '../command.ts';
import { dailyName } from './kinds.ts';

/** The `game` option of a command about dailies, which offers the puzzle too. */
export const dailyOption = (words: Words): ((option: SlashCommandStringOption) => SlashCommandStringOption) =>
  choiceOption(
    'game',
    words.options.game,
    Object.fromEntries(DAILY_KINDS.map((kind) => [kind, dailyName(words, kind)])),
  );

export const chosenDaily = (options: Options): DailyKind | undefined => chosen(options, 'game', DAILY_KINDS);
