import { startAtLevel, startGame } from '../src/discord/features/start.ts';
import { playTogether } from '../src/discord/features/together.ts';
import {
  BadOption,
  choiceOption,
  chosen,
  chosenFlag,
  chosenNumber,
  type Command,
  commandAnywhere,
} from '../src/discord/kit/command.ts';
import { GAME_KINDS, LAST_DEAL } from '../src/engine/index.ts';
import { LEVEL_CHOICES } from '../src/play/index.ts';

/** A command for each game, named after it. */
export const games = GAME_KINDS.map((kind): Command => ({
  name: kind,
  define: ({ games, together, casual: { options, levelChoices } }) =>
    commandAnywhere(games[kind].pitch)
      .addIntegerOption((option) =>
        option.setName('deal').setDescription(options.deal).setMinValue(1).setMaxValue(LAST_DEAL),
      )
      .addStringOption(choiceOption('level', options.level, levelChoices))
      .addBooleanOption((option) => option.setName('private').setDescription(options.private))
      .addBooleanOption((option) => option.setName('together').setDescription(together.option)),
  run(visit, options) {
    const deal = chosenNumber(options, 'deal', 1, LAST_DEAL);
    const level = chosen(options, 'level', [...LEVEL_CHOICES, 'auto']);
    if (deal !== undefined && level) throw new BadOption((words) => words.casual.dealAndLevel);
    const isPrivate = chosenFlag(options, 'private');
    if (chosenFlag(options, 'together')) {
      if (isPrivate) throw new BadOption((words) => words.together.notPrivate);
      return playTogether(visit, { kind, deal, level: level === 'auto' ? undefined : level });
    }
    const visibility = isPrivate === undefined ? 'usual' : isPrivate ? 'private' : 'public';
    if (level) return startAtLevel(visit, kind, level, visibility);
    return startGame(
      visit,
      { kind, request: deal === undefined ? { type: 'usual' } : { type: 'number', deal } },
      visibility,
    );
  },
}));
