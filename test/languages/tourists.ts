import { expect } from 'vitest';
import type { Message, OptionValues } from '../../src/playground/index.ts';
import { type Language, localesOf, type Words, wordsFor } from '../../src/words/index.ts';
import { Player, until } from '../support/player.ts';
import { fillDealPools } from '../support/stock.ts';
import { startWorld, type World } from '../support/world.ts';

export interface Screen {
  readonly stop: string;
  readonly message: Message;
}

/** What a stop of the tour begins with: a server of its own, which Ann manages. */
export interface Party {
  readonly world: World;
  readonly words: Words;
  readonly ann: Tourist;
  readonly bob: Tourist;
  readonly join: () => Tourist;
}

export type Stop = (party: Party) => Promise<unknown>;

/** As long as Discord allows, in characters that grow when they are escaped or encoded. */
const LONGEST_NAMES = ['Maximiliana Featherstonehaugh-Ng', '*_Щ_'.repeat(8), '🃏*'.repeat(10)];

/** What a control is for, whichever game, card or page it names. */
const purposeOf = (id: string) =>
  id.replace(/\b(move\.\w+|select\.\w+|[\da-f]{10}|czarina|zerline)\b|(?<=_)[\da-f]{10}|[\d-]+/g, '');

/** A player who reads no label, and so can go the same way in any language. */
export class Tourist extends Player {
  /** Presses, in turn, the first button whose id matches each pattern, and waits for any slow answer. */
  async tap(message: Message, ...patterns: RegExp[]) {
    let current = message;
    for (const pattern of patterns) {
      const ids = current.buttons.flatMap(({ custom_id, disabled }) => (disabled ? [] : (custom_id ?? [])));
      const id = ids.find((each) => pattern.test(each));
      if (!id) throw new Error(`No button ${String(pattern)} among ${ids.join(' ')} on:\n${current.text}`);
      this.last = await this.discord.press(this.user, current, id);
      current = await this.settled(this.last.message);
    }
    return current;
  }

  /** Runs a command and presses every kind of button that it leads to, but for those that match `avoided`. */
  async explore(command: string, options: OptionValues = {}, avoided = /^$/) {
    await this.wander(await this.run(command, options), avoided);
  }

  async wander(message: Message, avoided = /^$/, tried = new Set<string>()) {
    for (const { custom_id: id, disabled } of message.buttons) {
      if (!id || disabled || avoided.test(id) || tried.has(purposeOf(id))) continue;
      tried.add(purposeOf(id));
      const current = this.discord.latest(message);
      if (!current) return;
      this.last = await this.discord.press(this.user, current, id, { forged: true });
      const [next] = this.last.messages;
      if (next) await this.wander(await this.settled(next), avoided, tried);
    }
  }

  /** The bot's next message in this channel that nobody asked for, once `cause` has happened. */
  async nextPost(cause: () => unknown) {
    const posts = () => this.discord.messagesIn(this.channel).filter(({ origin }) => !origin);
    const before = posts().length;
    await cause();
    await until(() => posts().length > before);
    return posts().at(-1)!;
  }
}

/** Makes the stops with the real bot, and gives every message that it wrote. Discord must refuse none. */
export async function takeTour(language: Language, stops: Readonly<Record<string, Stop>>) {
  // The tour posts its made-up tables faster than any bot may.
  const world = await startWorld({ discord: { requestsPerSecond: Infinity } });
  const { discord } = world;
  const [locale = ''] = localesOf(language);
  const screens: Screen[] = [];
  await fillDealPools(world.store);
  for (const [stop, visit] of Object.entries(stops)) {
    const server = discord.addServer({ name: stop, locale });
    const channel = server.addChannel({ name: 'cards' });
    let joined = 0;
    const join = () => {
      const name = LONGEST_NAMES[joined++ % LONGEST_NAMES.length]!;
      return new Tourist(discord, discord.addUser({ name, locale }), channel);
    };
    const [ann, bob] = [join(), join()];
    server.addManager(ann.user);
    const record = (message: Message, change: string) => {
      if (change === 'written' && !message.loading) screens.push({ stop, message });
    };
    discord.on('message', record);
    await visit({ world, words: wordsFor(language), ann, bob, join });
    discord.off('message', record);
    expect(discord.rejections, stop).toEqual([]);
  }
  expect(world.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  return { world, screens };
}
