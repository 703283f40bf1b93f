import {
  choiceOption,
  chosen,
  chosenGame,
  type Command,
  commandAnywhere,
  gameOption,
} from '../src/discord/command.ts';
import { showLeaderboard } from '../src/discord/standings/leaderboard.ts';
import { PERIODS } from '../src/play/index.ts';

export const leaderboard: Command = {
  name: 'leaderboard',
  define: (words) =>
    commandAnywhere(words.standings.command)
      .addStringOption(gameOption(words))
      .addStringOption(choiceOption('period', words.standings.options.period, words.standings.periods)),
  run: (visit, options) =>
    showLeaderboard(visit, chosenGame(options), chosen(options, 'period', PERIODS) ?? 'today'),
};
