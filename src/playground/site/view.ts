import type { Named, View } from '../page/protocol.ts';
import { displayName } from '../stand-in/appearance.ts';
import type { User } from '../stand-in/people.ts';
import type { Cast } from './cast.ts';
import { messageView } from './message-view.ts';
import type { Seat, Stage } from './stage.ts';
import { offersFor } from './typed-options.ts';

const SHOWN_MESSAGES = 100;
const SUGGESTED_COMMANDS = 3;

/** The locales to pick from. Japanese shows what a language with no translation falls back to. */
export const LOCALES = ['en-US', 'en-GB', 'es-ES', 'es-419', 'pt-BR', 'fr', 'de', 'ru', 'pl', 'tr', 'ja'];

const LANGUAGES = LOCALES.map((id) => ({
  id,
  name:
    new Intl.DisplayNames(id, { type: 'language', languageDisplay: 'standard', style: 'short' }).of(id) ?? id,
}));

export function viewOf(stage: Stage, { user, channel }: Seat): View {
  const { runId, discord, cast, controls, suggest, now } = stage;
  const named = ({ id, name }: Named): Named => ({ id, name });
  const commands = discord.commandsFor(user, channel);
  const names = commands.map(({ name }) => name);
  return {
    runId,
    now: now(),
    serverName: cast.server.name,
    bot: named(discord.bot),
    userId: user.id,
    channelId: channel.id,
    locale: user.locale,
    serverLocale: cast.server.locale,
    languages: LANGUAGES,
    heldRoles: cast.server.rolesOf(user).map(({ name }) => name),
    players: cast.players.map((player) => ({ id: player.id, name: labelOf(player, cast) })),
    roles: cast.roles.map(named),
    channels: cast.channels.map((each) => ({
      ...named(each),
      latestId: discord.messagesIn(each, user).at(-1)?.id,
    })),
    controls: controls.map(({ label }) => label),
    suggested: suggest?.filter((name) => names.includes(name)) ?? names.slice(0, SUGGESTED_COMMANDS),
    commands: commands.map(({ name, description, options }) => ({
      name,
      description,
      options: options.map((option) => ({
        name: option.name,
        description: option.description,
        offers: offersFor(option, cast).map(([label]) => label),
        autocomplete: 'autocomplete' in option && Boolean(option.autocomplete),
      })),
    })),
    messages: discord
      .messagesIn(channel, user)
      .slice(-SHOWN_MESSAGES)
      .map((message) => messageView(stage, message, user)),
  };
}

function labelOf(player: User, { manager, channels }: Cast): string {
  const name = displayName(player, channels[0]);
  if (player === manager) return `${name} (manager)`;
  return name === player.name ? name : `${name} (${player.name})`;
}
