import { chosenId, type Command, commandAnywhere } from '../src/discord/command.ts';
import { showStats } from '../src/discord/features/stats.ts';

export const stats: Command = {
  data: commandAnywhere('stats', 'See a player’s record').addUserOption((option) =>
    option.setName('player').setDescription('Whose record; yours unless you say'),
  ),
  run: (visit, options) => showStats(visit, chosenId(options, 'player')),
};
