import { DiscordAPIError, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { type Play, type PressLimit, StoreUnavailable, UnreadableRecord } from '../play/index.ts';
import { type Answer, note } from './answer.ts';
import { BadOption, type Command } from './command.ts';
import { pressControl } from './features/pressing.ts';
import { type Answerable, respond } from './responder.ts';
import { visitOf } from './visit.ts';
import { relativeTime } from './wording/phrases.ts';

/** How an interaction went. `undelivered` means Discord did not take the answer; the game is still saved. */
export type Result = 'ok' | 'deferred' | 'slowed' | 'store-down' | 'unreadable' | 'bug' | 'undelivered';

export interface Services {
  readonly commands: readonly Command[];
  readonly play: Play;
  readonly limit: PressLimit;
  readonly log: Logger;
  readonly observe: (kind: 'command' | 'control', result: Result, seconds: number) => void;
}

const FAILURES = {
  'store-down':
    'I can’t reach my storage just now, so that may not have been saved. Try again in a moment: the next press shows the game as it really is.',
  unreadable:
    'I can’t read what is stored for that, so I have left it untouched. Whoever runs this bot can see why in its log.',
  bug: 'Something went wrong on my side. Your game is safe: press again, or run its command to bring it back.',
} as const;

function failureOf(error: unknown): keyof typeof FAILURES {
  if (error instanceof StoreUnavailable) return 'store-down';
  return error instanceof UnreadableRecord ? 'unreadable' : 'bug';
}

function dispatch(interaction: Answerable, { commands, play }: Services): Answer | Promise<Answer> {
  const visit = visitOf(interaction, play);
  if (interaction.isMessageComponent()) {
    return pressControl(
      visit,
      interaction.customId,
      interaction.isStringSelectMenu() ? interaction.values[0] : undefined,
    );
  }
  const command = commands.find(({ data }) => data.name === interaction.commandName);
  return command ? command.run(visit, interaction.options) : note('That command is no longer one of mine.');
}

async function handle(interaction: Answerable, services: Services): Promise<void> {
  const { limit, log, observe } = services;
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
      return note(
        `That’s faster than I can deal! Your game is saved, and you can go on ${relativeTime(waitUntil)}.`,
      );
    }
    try {
      return await dispatch(interaction, services);
    } catch (error) {
      if (error instanceof BadOption) return note(error.message);
      const failure = (result = failureOf(error));
      log[failure === 'store-down' ? 'warn' : 'error'](
        { ...about, err: error },
        'Could not handle an interaction',
      );
      return note(FAILURES[failure]);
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
      const command = services.commands.find(({ data }) => data.name === interaction.commandName);
      await interaction.respond(command?.suggest?.(interaction.options) ?? []);
    }
  } catch (error) {
    services.log.warn({ interaction: interaction.id, err: error }, 'Could not answer an interaction');
  }
}
