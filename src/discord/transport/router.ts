import { DiscordAPIError, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { type Play, type PressLimit, StoreUnavailable, UnreadableRecord } from '../../play/index.ts';
import { wordsFor } from '../../words/index.ts';
import { notOurs } from '../kit/access.ts';
import { type Answer, inPlace, note } from '../kit/answer.ts';
import type { ChosenLanguages } from '../kit/chosen-languages.ts';
import { BadOption, type Command } from '../kit/command.ts';
import { type AnyControl, controlName } from '../kit/control.ts';
import type { Feature } from '../kit/feature.ts';
import type { Outbox } from '../kit/job.ts';
import { relativeTime } from '../kit/markup.ts';
import type { Presentations } from '../kit/presentation.ts';
import { type Visit, visitOf } from '../kit/visit.ts';
import type { Answerable } from './requests.ts';
import { Responder, type ResponderTools } from './responder.ts';
import type { SecondTaps } from './second-taps.ts';
import type { WaitingRoom } from './waiting-room.ts';

/** How an interaction went. `undelivered` means Discord did not take the answer; the game is still saved. */
export type Result =
  'ok' | 'deferred' | 'slowed' | 'crowded' | 'store-down' | 'unreadable' | 'bug' | 'undelivered';

export interface Services extends ResponderTools {
  readonly commands: readonly Command[];
  readonly features: readonly Feature[];
  readonly controls: ReadonlyMap<string, AnyControl>;
  readonly presentations: Presentations;
  readonly play: Play;
  readonly outbox: Outbox;
  readonly languages: ChosenLanguages;
  readonly secondTaps: SecondTaps;
  readonly limit: PressLimit;
  readonly room: WaitingRoom;
  readonly log: Logger;
  readonly observe: (kind: 'command' | 'control', result: Result, seconds: number) => void;
}

function failureOf(error: unknown): 'store-down' | 'unreadable' | 'bug' {
  if (error instanceof StoreUnavailable) return 'store-down';
  return error instanceof UnreadableRecord ? 'unreadable' : 'bug';
}

function dispatch(
  interaction: Answerable,
  visit: Visit,
  { commands, controls }: Services,
): Answer | Promise<Answer> {
  if (interaction.isMessageComponent()) {
    const { customId } = interaction;
    const picked = interaction.isAnySelectMenu() ? interaction.values.join() : '';
    return controls.get(controlName(customId))?.press(visit, customId, picked) ?? notOurs(visit.words);
  }
  const command = commands.find(({ name }) => name === interaction.commandName);
  return command ? command.run(visit, interaction.options) : note(visit.words.failures.unknownCommand);
}

/** What the presser alone may see never takes the place of a message that others can. */
function keptPrivate({ onPrivateMessage }: Visit, answer: Answer): Answer {
  const { update, isPrivate, replies } = answer;
  return update && isPrivate && !onPrivateMessage
    ? { ...answer, update: undefined, replies: [{ ...update, isPrivate }, ...replies] }
    : answer;
}

/** An answer's slow work, or else its message's. Any redraw ends the wait of the one before, so each asks anew. */
function laterOf({ later, update, replies }: Answer): Answer['later'] {
  const revise = (update ?? replies[0])?.revise;
  return later ?? (revise && (() => revise().then((revised) => revised && inPlace(revised))));
}

/** One interaction on its way through, with what is logged and counted about it. */
class InteractionHandler {
  readonly #responder: Responder;
  readonly #services: Services;
  readonly #about: object;
  #visit: Visit;
  #result: Result | undefined;

  constructor(interaction: Answerable, services: Services) {
    this.#responder = new Responder(interaction, services, () => this.#visit.words);
    this.#services = services;
    this.#visit = visitOf(interaction, services);
    // Ids hold user ids and, in a take-back, a card: only the control's name is logged.
    const what = interaction.isMessageComponent()
      ? interaction.customId.split(':', 2).join(':')
      : interaction.commandName;
    this.#about = { interaction: interaction.id, what };
  }

  async run(): Promise<void> {
    const { room, observe, runLater } = this.#services;
    const { interaction, acknowledgement } = this.#responder;
    const isAdmitted = await room.admit(acknowledgement);
    const started = performance.now();
    const answer =
      this.#turnAway(isAdmitted) ??
      (await this.#explained(async () => this.#followed(await this.#dispatch())));
    const wasSlow = acknowledgement.isDeferred;
    const isDelivered = await this.#delivers(this.#responder.answer(answer));
    const result = isDelivered ? (this.#result ?? (wasSlow ? 'deferred' : 'ok')) : 'undelivered';
    observe(
      interaction.isMessageComponent() ? 'control' : 'command',
      result,
      (performance.now() - started) / 1000,
    );
    if (!isDelivered) return;
    const later = laterOf(answer);
    if (later) runLater(this.#carryOn(later));
    // Not after a refusal or a failure, which must stay cheap.
    if (this.#result) return;
    const used = interaction.isMessageComponent() ? interaction.customId : interaction.commandName;
    for (const { owed } of this.#services.features)
      if (owed) await this.#responder.answerAgain({ replies: await owed(this.#visit, used, answer) });
  }

  #turnAway(isAdmitted: boolean): Answer | undefined {
    const { words, player } = this.#visit;
    if (!isAdmitted) {
      this.#result = 'crowded';
      return note(words.failures.crowded);
    }
    const waitUntil = this.#services.limit.waitUntil(player);
    if (waitUntil === undefined) return undefined;
    this.#result = 'slowed';
    return note(words.failures.tooFast({ when: relativeTime(waitUntil) }));
  }

  async #dispatch(): Promise<Answer> {
    const { interaction } = this.#responder;
    const { secondTaps, controls, languages } = this.#services;
    const language = await languages.read(this.#visit.player, interaction.isChatInputCommand());
    this.#visit = { ...this.#visit, words: wordsFor(language, interaction.locale) };
    const isMove = interaction.isButton() && controls.get(controlName(interaction.customId))?.isMove;
    if (interaction.isButton() && (await secondTaps.isSecond(interaction, isMove))) return { replies: [] };
    return keptPrivate(this.#visit, await dispatch(interaction, this.#visit, this.#services));
  }

  async #followed(answer: Answer): Promise<Answer> {
    const replies = [...answer.replies];
    for (const consequence of answer.follows ?? [])
      for (const { follow } of this.#services.features)
        replies.push(...((await follow?.(this.#visit, consequence)) ?? []));
    return { ...answer, replies };
  }

  async #carryOn(later: NonNullable<Answer['later']>): Promise<void> {
    const answer = await this.#explained(later);
    if (!answer || !(await this.#delivers(this.#responder.answerAgain(answer)))) return;
    const next = laterOf(answer);
    if (next) await this.#carryOn(next);
  }

  /** What `work` gives, or a note on why it failed. */
  async #explained<Given>(work: () => Given | Promise<Given>): Promise<Given | Answer> {
    try {
      return await work();
    } catch (error) {
      const { words } = this.#visit;
      if (error instanceof BadOption) return note(error.explain(words));
      const failure = (this.#result = failureOf(error));
      this.#services.log[failure === 'store-down' ? 'warn' : 'error'](
        { ...this.#about, err: error },
        'Could not handle an interaction',
      );
      return note(words.failures[failure]);
    }
  }

  async #delivers(sending: Promise<void>): Promise<boolean> {
    try {
      await sending;
      return true;
    } catch (error) {
      const isOurFault = error instanceof DiscordAPIError && error.status === 400;
      this.#services.log[isOurFault ? 'error' : 'warn'](
        { ...this.#about, err: error },
        'Discord did not take an answer',
      );
      return false;
    }
  }
}

/** Answers one interaction. This is the one error boundary: it never rejects. */
export async function route(interaction: Interaction, services: Services): Promise<void> {
  try {
    if (interaction.isChatInputCommand() || interaction.isMessageComponent())
      await new InteractionHandler(interaction, services).run();
    else if (interaction.isAutocomplete()) {
      const command = services.commands.find(({ name }) => name === interaction.commandName);
      const visit = visitOf(interaction, services);
      await interaction.respond((await command?.suggest?.(interaction.options, visit)) ?? []);
    }
  } catch (error) {
    services.log.warn({ interaction: interaction.id, err: error }, 'Could not answer an interaction');
  }
}
