import { type REST, Routes } from 'discord.js';
import type { Words } from '../../words/index.ts';
import { type Answer, type Message, type Reply, textMessage } from '../kit/answer.ts';
import { Acknowledgement } from './acknowledgement.ts';
import { FollowUps } from './follow-ups.ts';
import type { MessageOrder } from './message-order.ts';
import { type Answerable, asEdit, asPost, repeatable, unlessDeleted } from './requests.ts';

/** The pressed message, or if the callback was a reply, that reply. */
const ORIGINAL = '@original';

/** What all of a bot's responders share. */
export interface ResponderTools {
  readonly order: MessageOrder;
  /** It never retries. */
  readonly followUps: REST;
  /** Takes work that follows an answer, which a stop waits for only briefly. */
  readonly runLater: (work: Promise<void>) => void;
}

/** Puts one interaction's answers on Discord. It is made on arrival, when the three seconds begin. */
export class Responder {
  readonly interaction: Answerable;
  readonly acknowledgement: Acknowledgement;
  readonly #order: MessageOrder;
  readonly #followUps: FollowUps;
  readonly #runLater: ResponderTools['runLater'];
  readonly #words: () => Words;
  /** The message that a later update edits. A reply made by the callback tells us its id only if asked. */
  #subject: { readonly name: string; readonly id?: string } | undefined;

  constructor(interaction: Answerable, { order, followUps, runLater }: ResponderTools, words: () => Words) {
    this.interaction = interaction;
    this.acknowledgement = new Acknowledgement(interaction);
    this.#order = order;
    this.#runLater = runLater;
    this.#followUps = new FollowUps(interaction, followUps);
    this.#words = words;
  }

  async answer({ update, replies, retired }: Answer): Promise<void> {
    const { interaction } = this;
    if (!interaction.isMessageComponent()) return this.#reply(replies);
    if (update) {
      const isUpdated = await this.#updatePressed(interaction, update);
      if (!isUpdated) return this.#reply([this.#messageGone(), ...replies]);
      this.#subject = { name: ORIGINAL, id: interaction.message.id };
      this.#tellPosted(update, interaction.message.id);
      return this.#followUp(replies);
    }
    if (!retired && !interaction.isAnySelectMenu()) return this.#reply(replies);
    // After a callback that replies, the token could no longer reach the pressed message.
    await this.acknowledgement.defer();
    try {
      await this.#followUp(replies);
      if (retired) await this.#updatePressed(interaction, retired);
    } finally {
      if (interaction.isAnySelectMenu()) await this.#resetMenu();
    }
  }

  /** For what an answer's `later` gave. */
  async answerAgain({ update, replies }: Answer): Promise<void> {
    const { interaction } = this;
    if (update && this.#subject) {
      const { name } = this.#subject;
      const id = this.#subject.id ?? (await unlessDeleted(interaction.webhook.fetchMessage(name)))?.id;
      const send = (): Promise<boolean> => this.#edit(name, update);
      if (id !== undefined && !this.#order.wasChangedByAnother(id, interaction.id))
        await this.#order.change(id, { by: interaction.id, send, sendAgain: send });
    }
    await this.#followUp(replies);
  }

  /** False if the message has been deleted. */
  #updatePressed(pressed: Extract<Answerable, { customId: string }>, update: Message): Promise<boolean> {
    const edit = (): Promise<boolean> => this.#edit(ORIGINAL, update);
    const send = async (): Promise<boolean> => {
      const isSent = await unlessDeleted(this.acknowledgement.answer(() => pressed.update(asEdit(update))));
      return isSent === false ? edit() : isSent === true;
    };
    return this.#order.change(pressed.message.id, { by: pressed.id, send, sendAgain: edit });
  }

  async #reply(replies: readonly Reply[]): Promise<void> {
    const { interaction, acknowledgement } = this;
    const [first, ...rest] = replies;
    if (!first) return acknowledgement.defer();
    let id: string | undefined;
    const isSent = await acknowledgement.answer(async () => {
      if (!first.posted) return interaction.reply(asPost(first));
      id = (await interaction.reply({ ...asPost(first), withResponse: true })).resource?.message?.id;
      return id;
    });
    if (!isSent && interaction.isMessageComponent()) return this.#followUp(replies);
    if (isSent || (first.isPrivate && (await this.#edit(ORIGINAL, first)))) {
      this.#subject = { name: ORIGINAL, id };
      this.#tellPosted(first, id);
      return this.#followUp(rest);
    }
    // A deferred command's own reply is private, so a public one follows it and it goes.
    await this.#edit(ORIGINAL, textMessage(this.#words().failures.ready));
    await this.#followUp(replies);
    await unlessDeleted(repeatable(() => interaction.webhook.deleteMessage(ORIGINAL)));
  }

  /** One that fails does not hold back the rest. */
  async #followUp(replies: readonly Reply[]): Promise<void> {
    const [first, ...rest] = replies;
    if (!first) return;
    try {
      const id = await this.#followUps.post(first);
      if (id === undefined) return;
      this.#subject ??= { name: id, id };
      this.#tellPosted(first, id);
    } finally {
      await this.#followUp(rest);
    }
  }

  /** Without an id, it is the interaction's own reply. */
  #tellPosted({ posted }: Message, id: string | undefined): void {
    if (!posted) return;
    const { webhook, channelId: channel } = this.interaction;
    const tell = async (): Promise<void> => {
      const message = id ?? (await unlessDeleted(webhook.fetchMessage(ORIGINAL)))?.id;
      if (message !== undefined) await posted({ channel, message });
    };
    this.#runLater(tell());
  }

  async #edit(name: string, message: Message): Promise<boolean> {
    const editing = repeatable(() => this.interaction.webhook.editMessage(name, asEdit(message)));
    return (await unlessDeleted(editing)) !== undefined;
  }

  /**
   * A menu shows the last pick, and will not send it again, until its message is edited. This edit names no
   * field, so it cannot put back anything that another press has replaced.
   */
  async #resetMenu(): Promise<void> {
    const { client, applicationId, token } = this.interaction;
    const route = Routes.webhookMessage(applicationId, token, ORIGINAL);
    const body = { allowed_mentions: client.options.allowedMentions };
    await unlessDeleted(repeatable(() => client.rest.patch(route, { body, auth: false })));
  }

  #messageGone(): Reply {
    return { ...textMessage(this.#words().failures.messageGone), isPrivate: true };
  }
}
