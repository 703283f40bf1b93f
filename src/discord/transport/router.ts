import type { Interaction } from 'discord.js';
import { Errand, type Services } from './errand.ts';

export type { Services };

/** Answers one interaction. This is the one error boundary: it never rejects. */
export async function route(interaction: Interaction, services: Services): Promise<void> {
  try {
    if (interaction.isChatInputCommand() || interaction.isMessageComponent())
      await new Errand(interaction, services).run();
    else if (interaction.isAutocomplete()) {
      const command = services.commands.find(({ name }) => name === interaction.commandName);
      await interaction.respond(command?.suggest?.(interaction.options) ?? []);
    }
  } catch (error) {
    services.log.warn({ interaction: interaction.id, err: error }, 'Could not answer an interaction');
  }
}
