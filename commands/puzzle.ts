import { givePuzzle } from '../src/discord/features/puzzle.ts';
import {
  chosenGame,
  chosenNumber,
  type Command,
  commandAnywhere,
  gameOption,
} from '../src/discord/kit/command.ts';
import { PUZZLE_LEVELS } from '../src/play/index.ts';

const HIGHEST = PUZZLE_LEVELS.length;

export const puzzle: Command = {
  name: 'puzzle',
  define: (words) =>
    commandAnywhere(words.puzzle.command)
      .addStringOption(gameOption(words))
      .addIntegerOption((option) =>
        option
          .setName('level')
          .setDescription(words.puzzle.options.level)
          .setMinValue(1)
          .setMaxValue(HIGHEST),
      ),
  run(visit, options) {
    const typed = chosenNumber(options, 'level', 1, HIGHEST);
    const level = PUZZLE_LEVELS.find((each) => each === typed);
    return givePuzzle(visit, { kind: chosenGame(options), level }, 'usual');
  },
};
