import { type BaseInteraction, type Guild, GuildMember, MessageFlags, PermissionFlagsBits } from 'discord.js';
import type { Play } from '../play/index.ts';
import type { OwedCards } from '../play/owed-cards.ts';
import { type Words, wordsFor } from '../words/index.ts';
import type { ChosenLanguages } from './settings/chosen-languages.ts';

/** Who is asking and from where, with the means to answer. */
export interface Visit {
  readonly play: Play;
  readonly owedCards: OwedCards;
  readonly languages: ChosenLanguages;
  /** In the visitor's language. */
  readonly words: Words;
  /** The language of their Discord. */
  readonly locale: string;
  readonly applicationId: string;
  readonly player: string;
  /** What others here see them called. Their own text: escape it before showing it. */
  readonly name: string;
  /** The server they are in, whether or not the bot is. */
  readonly anyServer: string | undefined;
  /** The server they are in, if the bot is installed there. */
  readonly server: string | undefined;
  readonly serverLocale: string | undefined;
  readonly guild: Guild | null;
  /** The channel or thread they are in. */
  readonly channel: string | undefined;
  /** The message that was pressed. */
  readonly message: string | undefined;
  readonly isManager: boolean;
  readonly onPrivateMessage: boolean;
  /** Whose command or press made the message that was pressed. */
  readonly messageOwner: string | undefined;
}

export function visitOf(
  interaction: BaseInteraction,
  { play, owedCards, languages }: Pick<Visit, 'play' | 'owedCards' | 'languages'>,
): Visit {
  const { member, user } = interaction;
  const anyServer = interaction.guildId ?? undefined;
  // With its commands but not its bot user, we could never tell that a server had removed the app.
  const isInstalled =
    interaction.authorizingIntegrationOwners.guildId === anyServer && interaction.guild !== null;
  return {
    play,
    owedCards,
    languages,
    words: wordsFor(languages.remembered(user.id), interaction.locale),
    locale: interaction.locale,
    applicationId: interaction.applicationId,
    player: user.id,
    name: (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName,
    anyServer,
    server: isInstalled ? anyServer : undefined,
    serverLocale: interaction.guildLocale ?? undefined,
    guild: interaction.guild,
    channel: interaction.channelId ?? undefined,
    message: interaction.isMessageComponent() ? interaction.message.id : undefined,
    isManager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    onPrivateMessage:
      interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral),
    messageOwner: interaction.isMessageComponent()
      ? interaction.message.interactionMetadata?.user.id
      : undefined,
  };
}
