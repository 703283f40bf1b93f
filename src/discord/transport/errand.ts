import { DiscordAPIError } from 'discord.js';
import type { Logger } from 'pino';
import { type Play, type PressLimit, StoreUnavailable, UnreadableRecord } from '../../play/index.ts';
import type { DoubleTaps, Tap } from '../../play/double-taps.ts';
import type { OwedCards } from '../../play/owed-cards.ts';
import { wordsFor } from '../../words/index.ts';
import { type Answer, note } from '../answer.ts';
import { watchingForDeadEnd } from '../board/dead-end-watch.ts';
import { BadOption, type Command } from '../command.ts';
import { missedCards } from '../daily/result-card.ts';
import { dispatchControl } from '../dispatch.ts';
import type { ChosenLanguages } from '../settings/chosen-languages.ts';
import { type Visit, visitOf } from '../visit.ts';
import { relativeTime } from '../markup.ts';
import type { Answerable } from './requests.ts';
import { Responder, type Wires } from './responder.ts';
import { postingButton, returnsToDaily, showsPlay } from './safeguards.ts';
import type { WaitingRoom } from './waiting-room.ts';

/** How an interaction went. `undelivered` means Discord did not take the answer; the game is still saved. */
export type Result =
  'ok' | 'deferred' | 'slowed' | 'crowded' | 'store-down' | 'unreadable' | 'bug' | 'undelivered';

export interface Services extends Wires {
  readonly commands: readonly Command[];
  readonly play: Play;
  readonly owedCards: OwedCards;
  readonly languages: ChosenLanguages;
  readonly doubleTaps: DoubleTaps;
  readonly limit: PressLimit;
  readonly room: WaitingRoom;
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

/** One interaction on its way through, with what is logged and counted about it. */
export class Errand {
  readonly #responder: Responder;
  readonly #services: Services;
  readonly #about: object;
  #visit: Visit;
  #result: Result | undefined;
  #firstTap: Tap | undefined;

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
    const answer = this.#turnAway(isAdmitted) ?? (await this.#explained(() => this.#dispatch()));
    const wasSlow = acknowledgement.isDeferred;
    const isDelivered = await this.#delivers(this.#responder.answer(answer));
    const result = isDelivered ? (this.#result ?? (wasSlow ? 'deferred' : 'ok')) : 'undelivered';
    observe(
      interaction.isMessageComponent() ? 'control' : 'command',
      result,
      (performance.now() - started) / 1000,
    );
    if (!isDelivered) {
      await Promise.all([this.#firstTap?.forget(), this.#responder.salvage(answer)]);
      return;
    }
    const { later } = watchingForDeadEnd(this.#visit, answer);
    if (later) runLater(this.#carryOn(later));
    // Not after a refusal or a failure, which must stay cheap.
    if (!this.#result && returnsToDaily(interaction, answer))
      await this.#responder.answerAgain({ replies: await missedCards(this.#visit) });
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
    const { doubleTaps, languages } = this.#services;
    const language = await languages.read(this.#visit.player, interaction.isChatInputCommand());
    this.#visit = { ...this.#visit, words: wordsFor(language, interaction.locale) };
    const button = postingButton(interaction);
    if (button === undefined) {
      doubleTaps.didSomethingElse(this.#visit.player);
      return dispatch(interaction, this.#visit, this.#services);
    }
    const tap = await doubleTaps.tap(this.#visit.player, button);
    if (tap.isSecond) return { replies: [] };
    this.#firstTap = tap;
    let answer: Answer | undefined;
    try {
      return (answer = await dispatch(interaction, this.#visit, this.#services));
    } finally {
      if (!answer || !showsPlay(answer)) await tap.forget();
    }
  }

  async #carryOn(later: NonNullable<Answer['later']>): Promise<void> {
    const answer = await this.#explained(later);
    if (!answer || !(await this.#delivers(this.#responder.answerAgain(answer)))) return;
    const next = watchingForDeadEnd(this.#visit, answer).later;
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
