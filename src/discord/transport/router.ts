import type { Interaction } from 'discord.js';
import { visitOf } from '../visit.ts';
import { Errand, type Services } from './errand.ts';

export type { Services };

/** Answers one interaction. This is the one error boundary: it never rejects. */
export async function route(interaction: Interaction, services: Services): Promise<void> {
  try {
    if (interaction.isChatInputCommand() || interaction.isMessageComponent())
      await new Errand(interaction, services).run();
    else if (interaction.isAutocomplete()) {
      const command = services.commands.find(({ name }) => name === interaction.commandName);
      const visit = visitOf(interaction, services);
      await interaction.respond((await command?.suggest?.(interaction.options, visit)) ?? []);
    }
  } catch (error) {
    services.log.warn({ interaction: interaction.id, err: error }, 'Could not answer an interaction');
  }
}
