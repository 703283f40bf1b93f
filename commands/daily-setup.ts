import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
} from 'discord.js';
import { chosenId, chosenNumber, type Command } from '../src/discord/command.ts';
import { showSetup } from '../src/discord/features/setup.ts';
import { suggestZones } from '../src/discord/time-zones/index.ts';

const MOST_SUGGESTIONS = 25;

export const dailySetup: Command = {
  data: new SlashCommandBuilder()
    .setName('daily-setup')
    .setDescription('Set up this server’s daily post, time zone and boards')
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addChannelOption((option) =>
      option
        .setName('channel')
        .setDescription('Where the daily post goes')
        .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement),
    )
    .addStringOption((option) =>
      option
        .setName('timezone')
        .setDescription('A city, country or zone, such as Europe/Paris')
        .setAutocomplete(true),
    )
    .addIntegerOption((option) =>
      option.setName('hour').setDescription('The hour the day turns, 0 to 23').setMinValue(0).setMaxValue(23),
    )
    .addRoleOption((option) => option.setName('role').setDescription('A role for the daily post to ping')),
  run: (visit, options) =>
    showSetup(visit, {
      channel: chosenId(options, 'channel'),
      timezone: options.get('timezone')?.value?.toString(),
      hour: chosenNumber(options, 'hour', 0, 23),
      role: chosenId(options, 'role'),
    }),
  suggest: (options) =>
    suggestZones(options.getFocused(), MOST_SUGGESTIONS).map(({ id, label }) => ({ name: label, value: id })),
};
