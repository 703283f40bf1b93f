import { DiscordAPIError, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { type Play, type PressLimit, StoreUnavailable, UnreadableRecord } from '../../play/index.ts';
import { type Answer, note } from '../answer.ts';
import { BadOption, type Command } from '../command.ts';
import { dispatchControl } from '../dispatch.ts';
import { type Answerable, respond } from './responder.ts';
import { type Visit, visitOf } from '../visit.ts';
import { relativeTime } from '../markup.ts';

/** How an interaction went. `undelivered` means Discord did not take the answer; the game is still saved. */
export type Result = 'ok' | 'deferred' | 'slowed' | 'store-down' | 'unreadable' | 'bug' | 'undelivered';

export interface Services {
  readonly commands: readonly Command[];
  readonly play: Play;
  readonly limit: PressLimit;
  readonly log: Logger;
  readonly observe: (kind: 'command' | 'control', result: Result, seconds: number) => void;
}

function failureOf(error: unknown): 'store-down' | 'unreadable' | 'bug' {
  if (error instanceof StoreUnavailable) return 'store-down';
  return error instanceof UnreadableRecord ? 'unreadable' : 'bug';
}

function dispatch(interaction: Answerable, visit: Visit, { commands }: Services): Answer | Promise<Answer> {
  if (interaction.isMessageComponent()) {
    return dispatchControl(
      visit,
      interaction.customId,
      interaction.isStringSelectMenu() ? interaction.values[0] : undefined,
    );
  }
  const command = commands.find(({ name }) => name === interaction.commandName);
  return command ? command.run(visit, interaction.options) : note(visit.words.failures.unknownCommand);
}

async function handle(interaction: Answerable, services: Services): Promise<void> {
  const { limit, log, observe } = services;
  const visit = visitOf(interaction, services.play);
  const { words } = visit;
  const started = performance.now();
  const isControl = interaction.isMessageComponent();
  // Ids hold user ids and, in a take-back, a card: only the control's name is logged.
  const what = isControl ? interaction.customId.split(':', 2).join(':') : interaction.commandName;
  const about = { interaction: interaction.id, what };
  let result: Result | undefined;

  const work = async (): Promise<Answer> => {
    const waitUntil = limit.waitUntil(interaction.user.id);
    if (waitUntil !== undefined) {
      result = 'slowed';
      return note(words.failures.tooFast({ when: relativeTime(waitUntil) }));
    }
    try {
      return await dispatch(interaction, visit, services);
    } catch (error) {
      if (error instanceof BadOption) return note(error.explain(words));
      const failure = (result = failureOf(error));
      log[failure === 'store-down' ? 'warn' : 'error'](
        { ...about, err: error },
        'Could not handle an interaction',
      );
      return note(words.failures[failure]);
    }
  };

  const working = work();
  try {
    const how = await respond(interaction, working);
    result ??= how === 'deferred' ? how : 'ok';
  } catch (error) {
    await working;
    result = 'undelivered';
    const isOurFault = error instanceof DiscordAPIError && error.status === 400;
    log[isOurFault ? 'error' : 'warn']({ ...about, err: error }, 'Discord did not take an answer');
  }
  observe(isControl ? 'control' : 'command', result, (performance.now() - started) / 1000);
}

/** Answers one interaction. This is the one error boundary: it never rejects. */
export async function route(interaction: Interaction, services: Services): Promise<void> {
  try {
    if (interaction.isChatInputCommand() || interaction.isMessageComponent())
      await handle(interaction, services);
    else if (interaction.isAutocomplete()) {
      const command = services.commands.find(({ name }) => name === interaction.commandName);
      await interaction.respond(command?.suggest?.(interaction.options) ?? []);
    }
  } catch (error) {
    services.log.warn({ interaction: interaction.id, err: error }, 'Could not answer an interaction');
  }
}
