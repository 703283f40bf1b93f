import {
  type BaseInteraction,
  type Guild,
  GuildMember,
  MessageFlags,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import type { Person, Play, Presser, Setup } from '../../play/index.ts';
import { type Words, wordsFor } from '../../words/index.ts';
import type { ChosenLanguages } from './chosen-languages.ts';
import type { Outbox } from './job.ts';
import { VISIBLE } from './markup.ts';
import type { Presentations } from './presentation.ts';

/** Who is asking and from where, with the means to answer. */
export interface Visit extends Presser {
  readonly play: Play;
  readonly presentations: Presentations;
  readonly outbox: Outbox;
  readonly languages: ChosenLanguages;
  /** In the visitor's language. */
  readonly words: Words;
  /** The language of their Discord. */
  readonly locale: string;
  readonly applicationId: string;
  readonly serverLocale: string | undefined;
  readonly guild: Guild | null;
  /** With their roles, in a server that has the bot. */
  readonly member: GuildMember | undefined;
  /** The channel or thread they are in. */
  readonly channel: string | undefined;
  /** The message that was pressed. */
  readonly message: string | undefined;
}

/** A visit in a server that has the bot. */
export interface ServerVisit extends Visit {
  readonly server: string;
}

/** Someone as others here see them. A name with nothing to see in it gives way to their username. */
export function personOf(user: User, member?: GuildMember | { nick?: string | null } | null): Person {
  const name = (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
  return { player: user.id, name: VISIBLE.test(name) ? name : user.username, username: user.username };
}

export function visitOf(
  interaction: BaseInteraction,
  { play, presentations, outbox, languages }: Pick<Visit, 'play' | 'presentations' | 'outbox' | 'languages'>,
): Visit {
  const { member, user } = interaction;
  const anyServer = interaction.guildId ?? undefined;
  // With its commands but not its bot user, we could never tell that a server had removed the app.
  const isInstalled =
    interaction.authorizingIntegrationOwners.guildId === anyServer && interaction.guild !== null;
  return {
    play,
    presentations,
    outbox,
    languages,
    words: wordsFor(languages.remembered(user.id), interaction.locale),
    locale: interaction.locale,
    applicationId: interaction.applicationId,
    ...personOf(user, member),
    anyServer,
    server: isInstalled ? anyServer : undefined,
    serverLocale: interaction.guildLocale ?? undefined,
    guild: interaction.guild,
    member: member instanceof GuildMember ? member : undefined,
    channel: interaction.channelId ?? undefined,
    message: interaction.isMessageComponent() ? interaction.message.id : undefined,
    isManager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    canUseCommands: interaction.memberPermissions?.has(PermissionFlagsBits.UseApplicationCommands) ?? true,
    onPrivateMessage:
      interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral),
  };
}

/** What a whole server reads follows its set-up's language, or else its language in Discord. */
export const serverWords = (
  { language, locale }: Pick<Setup, 'language' | 'locale'>,
  guildLocale?: string,
): Words => wordsFor(language, guildLocale, locale);

/** The words for a message that everyone in the visitor's server will read. */
export async function publicWords({ play, server, serverLocale, words }: Visit): Promise<Words> {
  if (server === undefined) return words;
  return serverWords(await play.servers.setupOrDefault(server), serverLocale);
}
