import { chosenGame, type Command, commandAnywhere, gameOption } from '../src/discord/command.ts';
import { openDaily } from '../src/discord/daily/panel.ts';

export const daily: Command = {
  name: 'daily',
  define: (words) => commandAnywhere(words.daily.command).addStringOption(gameOption(words)),
  run: (visit, options) => openDaily(visit, chosenGame(options)),
};
