import { type Command, commandAnywhere } from '../src/discord/command.ts';
import { showPrivacy } from '../src/discord/privacy/panel.ts';

export const privacy: Command = {
  name: 'privacy',
  define: (words) => commandAnywhere(words.privacy.command),
  run: showPrivacy,
};
