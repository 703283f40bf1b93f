import { chosenGame, type Command, commandAnywhere, gameOption } from '../src/discord/command.ts';
import { openDaily } from '../src/discord/features/daily.ts';

export const daily: Command = {
  data: commandAnywhere('daily', 'Play this server’s deal of the day').addStringOption(gameOption),
  run: (visit, options) => openDaily(visit, chosenGame(options)),
};
