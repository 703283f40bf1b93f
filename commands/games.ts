import { startGame } from '../src/discord/features/start.ts';
import {
  BadOption,
  choiceOption,
  chosen,
  chosenFlag,
  chosenNumber,
  type Command,
  commandAnywhere,
  type Options,
} from '../src/discord/kit/command.ts';
import { GAME_KINDS, LAST_DEAL } from '../src/engine/index.ts';
import { type DealRequest, LEVEL_CHOICES } from '../src/play/index.ts';

function requestIn(options: Options): DealRequest {
  const deal = chosenNumber(options, 'deal', 1, LAST_DEAL);
  const level = chosen(options, 'level', LEVEL_CHOICES);
  if (deal !== undefined && level) throw new BadOption((words) => words.casual.dealAndLevel);
  if (deal !== undefined) return { type: 'number', deal };
  return level ? { type: 'level', level } : { type: 'usual' };
}

/** A command for each game, named after it. */
export const games = GAME_KINDS.map((kind): Command => ({
  name: kind,
  define: ({ games, casual: { options, levelChoices } }) =>
    commandAnywhere(games[kind].pitch)
      .addIntegerOption((option) =>
        option.setName('deal').setDescription(options.deal).setMinValue(1).setMaxValue(LAST_DEAL),
      )
      .addStringOption(choiceOption('level', options.level, levelChoices))
      .addBooleanOption((option) => option.setName('private').setDescription(options.private)),
  run(visit, options) {
    const isPrivate = chosenFlag(options, 'private');
    const visibility = isPrivate === undefined ? 'usual' : isPrivate ? 'private' : 'public';
    return startGame(visit, { kind, request: requestIn(options) }, visibility);
  },
}));
