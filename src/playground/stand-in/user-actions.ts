import { ComponentType } from 'discord.js';
import type { Answer } from './answer.ts';
import {
  checkOptions,
  commandData,
  type Entity,
  type OptionValues,
  resolvedPayload,
} from './command-input.ts';
import type { Runnable } from './commands.ts';
import { checkChoice, checkPresence, checkPress } from './control-input.ts';
import { Refusal } from './errors.ts';
import type { Deadlines } from './interaction.ts';
import type { Message } from './message.ts';
import type { User } from './people.ts';
import type { Services } from './services.ts';
import type { Channel } from './world.ts';

export interface ActionOptions extends Partial<Deadlines> {
  /** Skips the checks that Discord's app makes, as a modified client would. */
  readonly forged?: boolean;
  /** A script presses faster than anyone could look, so its buttons are dated a second apart, unless it says this. */
  readonly isHasty?: boolean;
}

const DELIBERATE_MS = 1000;

/** What people do in Discord's app. An action they could not take rejects with a `Refusal`. */
export class UserActions {
  readonly #services: Services;
  readonly #deadlines: Deadlines;
  /** By user and menu. An edit makes a new `Message`, which so starts with none. */
  readonly #picks = new WeakMap<Message, Map<string, string>>();

  readonly #pressedAt = new WeakMap<User, number>();

  constructor(services: Services, deadlines: Deadlines) {
    this.#services = services;
    this.#deadlines = deadlines;
  }

  /** Runs a slash command; `name` includes any subcommand, after a space. */
  readonly command = async (
    user: User,
    channel: Channel,
    name: string,
    values: OptionValues = {},
    how: ActionOptions = {},
  ): Promise<Answer> => {
    const runnable = this.#runnable(user, channel, name, how);
    if (!how.forged) checkOptions(runnable, values);
    const data = commandData(runnable, values, user, channel);
    const action = { kind: 'command', user, channel, command: name } as const;
    return this.#services.interactions.send(action, data, this.#deadlinesFor(how));
  };

  /** Asks for suggestions. The last of `values` is the one being typed. */
  readonly autocomplete = async (
    user: User,
    channel: Channel,
    name: string,
    values: OptionValues,
    how: ActionOptions = {},
  ): Promise<Answer> => {
    const runnable = this.#runnable(user, channel, name, how);
    const focused = Object.keys(values).at(-1);
    const suggests = runnable.options.some(
      (option) => option.name === focused && 'autocomplete' in option && option.autocomplete,
    );
    if (!suggests && !how.forged) throw new Refusal(`That option of /${name} has no autocomplete.`);
    const data = commandData(runnable, values, user, channel, focused);
    const action = { kind: 'autocomplete', user, channel } as const;
    return this.#services.interactions.send(action, data, this.#deadlinesFor(how));
  };

  /** Presses a button as `message` showed it, even if it has been edited or deleted since. */
  readonly press = async (
    user: User,
    message: Message,
    customId: string,
    how: ActionOptions = {},
  ): Promise<Answer> => {
    if (!how.forged) checkPress(user, message, customId);
    const [now, last = -Infinity] = [this.#services.world.now(), this.#pressedAt.get(user)];
    // Earlier, not later: whatever answers a press must have a higher id.
    const at =
      how.isHasty || Math.abs(now - last) >= DELIBERATE_MS ? now : Math.min(now, last) - DELIBERATE_MS;
    this.#pressedAt.set(user, at);
    return this.#useControl(
      user,
      message,
      { component_type: ComponentType.Button, custom_id: customId },
      how,
      at,
    );
  };

  /** Picks from a menu: option values, or users, roles and channels. */
  readonly choose = async (
    user: User,
    message: Message,
    customId: string,
    picked: string | Entity | (string | Entity)[],
    how: ActionOptions = {},
  ): Promise<Answer> => {
    const picks = [picked].flat();
    if (!how.forged) checkChoice(user, message, customId, picks, this.selected(user, message, customId));
    const values = picks.map((pick) => (typeof pick === 'string' ? pick : pick.id));
    const entities = picks.filter((pick) => typeof pick === 'object');
    const data = {
      component_type:
        message.entityMenus.find((menu) => menu.custom_id === customId)?.type ?? ComponentType.StringSelect,
      custom_id: customId,
      values,
      resolved: resolvedPayload(entities, user, message.channel),
    };
    const shown = this.#services.messages.find(message.id);
    const answer = await this.#useControl(user, message, data, how);
    if (shown && !how.forged) {
      const onMessage = this.#picks.get(shown) ?? new Map<string, string>();
      this.#picks.set(shown, onMessage.set(`${user.id} ${customId}`, values.join()));
    }
    return answer;
  };

  /** The values, joined by commas, that a menu still shows this user, because the message was not updated after their pick. */
  readonly selected = (user: User, message: Message, customId: string): string | undefined => {
    const shown = this.#services.messages.find(message.id);
    return shown && this.#picks.get(shown)?.get(`${user.id} ${customId}`);
  };

  #runnable(user: User, channel: Channel, name: string, { forged }: ActionOptions): Runnable {
    const { commands, world } = this.#services;
    if (!forged) checkPresence(user, channel);
    const candidates = forged ? commands.registeredFor(channel) : commands.offeredTo(user, channel);
    const found = candidates.find((candidate) => candidate.name === name);
    if (found) return found;
    if (!forged) throw new Refusal(`There is no command /${name} for ${user.name} here.`);
    const id = world.ids.next();
    const command = { id, version: id, guild_id: undefined, name: name.replace(/ .*/, ''), description: '' };
    return { command, name, description: '', options: [] };
  }

  #useControl(user: User, message: Message, data: object, how: ActionOptions, at?: number): Promise<Answer> {
    const { interactions, messages } = this.#services;
    const action = { kind: 'control', user, channel: message.channel, messageId: message.id, at } as const;
    return interactions.send(action, data, this.#deadlinesFor(how), messages.find(message.id) ?? message);
  }

  #deadlinesFor({
    acknowledgeMs = this.#deadlines.acknowledgeMs,
    afterDeferralMs = this.#deadlines.afterDeferralMs,
  }: ActionOptions): Deadlines {
    return { acknowledgeMs, afterDeferralMs };
  }
}
