import { showStats } from '../src/discord/features/stats.ts';
import { chosenFlag, chosenPerson, type Command, commandAnywhere } from '../src/discord/kit/command.ts';

export const stats: Command = {
  name: 'stats',
  define: (words) =>
    commandAnywhere(words.stats.command)
      .addUserOption((option) => option.setName('player').setDescription(words.stats.options.player))
      .addBooleanOption((option) =>
        option.setName('private').setDescription(words.standings.options.private),
      ),
  run: (visit, options) => showStats(visit, chosenPerson(options, 'player'), chosenFlag(options, 'private')),
};
