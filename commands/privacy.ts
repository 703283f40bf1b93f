import { showPrivacy } from '../src/discord/features/privacy.ts';
import { type Command, commandAnywhere } from '../src/discord/kit/command.ts';

export const privacy: Command = {
  name: 'privacy',
  define: (words) => commandAnywhere(words.privacy.command),
  run: showPrivacy,
};
