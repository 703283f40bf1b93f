import { type Command, commandAnywhere } from '../src/discord/command.ts';
import { showPrivacy } from '../src/discord/features/privacy.ts';

export const privacy: Command = {
  data: commandAnywhere('privacy', 'See what is stored about you, export it or delete it'),
  run: showPrivacy,
};
