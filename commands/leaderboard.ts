import {
  choiceOption,
  chosenGame,
  type Command,
  commandAnywhere,
  gameOption,
} from '../src/discord/command.ts';
import { chosenPeriod, PERIOD_NAMES, showLeaderboard } from '../src/discord/features/leaderboard.ts';

export const leaderboard: Command = {
  data: commandAnywhere('leaderboard', 'See this server’s daily standings')
    .addStringOption(gameOption)
    .addStringOption(choiceOption('period', 'Which days count', PERIOD_NAMES)),
  run: (visit, options) => showLeaderboard(visit, chosenGame(options), chosenPeriod(options)),
};
