import {
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import { showSetup } from '../src/discord/features/setup/command.ts';
import {
  chosenId,
  chosenLanguage,
  chosenNumber,
  commandThatNeeds,
  languageOption,
} from '../src/discord/kit/command.ts';
import { POST_CHANNELS } from '../src/discord/kit/components.ts';
import { suggestZones, zonesByClock } from '../src/time/zones.ts';

const MOST_SUGGESTIONS = 25;

export const dailySetup = commandThatNeeds('manager', {
  name: 'daily-setup',
  define: ({ setup: { command, options, followDiscord } }) =>
    new SlashCommandBuilder()
      .setDescription(command)
      .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
      .setContexts(InteractionContextType.Guild)
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .addChannelOption((option) =>
        option
          .setName('channel')
          .setDescription(options.channel)
          .addChannelTypes(...POST_CHANNELS),
      )
      .addStringOption((option) =>
        option.setName('timezone').setDescription(options.timezone).setAutocomplete(true),
      )
      .addIntegerOption((option) =>
        option.setName('hour').setDescription(options.hour).setMinValue(0).setMaxValue(23),
      )
      .addRoleOption((option) => option.setName('role').setDescription(options.role))
      .addRoleOption((option) => option.setName('champions').setDescription(options.champions))
      .addStringOption(languageOption(options.language, followDiscord)),
  run: (visit, options) =>
    showSetup(visit, {
      channel: chosenId(options, 'channel'),
      timezone: options.get('timezone')?.value?.toString(),
      hour: chosenNumber(options, 'hour', 0, 23),
      role: chosenId(options, 'role'),
      champions: chosenId(options, 'champions'),
      language: chosenLanguage(options),
    }),
  async suggest(options, { play, server, words: { language } }) {
    const typed = options.getFocused();
    let zones = suggestZones(typed, MOST_SUGGESTIONS, language);
    if (zones.length === 0 && server !== undefined)
      zones = zonesByClock(typed, +(await play.races.localTime(server)), MOST_SUGGESTIONS, language);
    return zones.map(({ id, label }) => ({ name: label, value: id }));
  },
});
