import { type Move, readMoves, writeMove } from '../../src/engine/index.ts';
import type {
  ActionOptions,
  Answer,
  Channel,
  Message,
  OptionValues,
  StandIn,
  User,
} from '../../src/playground/index.ts';
import { english } from '../../src/words/index.ts';

/** Text without the invisible mark that follows a suit. */
export const plain = (text: string) => text.replaceAll('\uFE0E', '');

/** Without the spaces that hold a button's width. */
export const labelsOf = (message: Message) =>
  message.buttons.map(({ label }) =>
    plain(label ?? '')
      .replace(/[\u2007-\u200B]/g, '')
      .replace(/\s+/g, ' '),
  );

/** A pile's button may be asked for by its card and sign alone, as `Q♣ ↑`. */
const gist = (label: string) =>
  label
    .replace(/^[①-⑧]| /g, '')
    .replace('›', '→')
    .replace('..', '…');

export function buttonOf(message: Message, label: string | RegExp) {
  const at = labelsOf(message).findIndex((each) =>
    typeof label === 'string' ? each === label || gist(each) === label.replaceAll(' ', '') : label.test(each),
  );
  if (at < 0)
    throw new Error(`No button ${String(label)} among ${labelsOf(message).join(' | ')} on:\n${message.text}`);
  return message.buttons[at]!;
}

export const idOf = (message: Message, label: string | RegExp) => buttonOf(message, label).custom_id!;

export const movesShown = (board: Message) =>
  Number(/· ([\d,]+) moves?/.exec(board.text)![1]!.replace(',', ''));

/** Someone in a channel, who can do only what Discord's app would let them. */
export class Player {
  readonly discord: StandIn;
  readonly user: User;
  readonly channel: Channel;
  /** All that came of their latest action, follow-ups included once they arrive. */
  last!: Answer;

  constructor(discord: StandIn, user: User, channel: Channel) {
    this.discord = discord;
    this.user = user;
    this.channel = channel;
  }

  get mention() {
    return `<@${this.user.id}>`;
  }

  in(channel: Channel) {
    return new Player(this.discord, this.user, channel);
  }

  async run(command: string, options: OptionValues = {}, forged = false) {
    const answer = await this.discord.command(this.user, this.channel, command, options, { forged });
    // A command that is slow, as on a busy machine, has a private stopgap that is deleted once its public reply is in.
    if (answer.callback === 'deferReply' && answer.message.text === english.failures.ready) {
      await until(() => answer.messages.length > 1);
      answer.messages.shift();
    }
    this.last = answer;
    return answer.message;
  }

  /** Presses each label in turn, on whatever message the press before gave. */
  async press(message: Message, ...labels: (string | RegExp)[]) {
    let current = message;
    for (const label of labels) {
      this.last = await this.discord.press(this.user, current, idOf(current, label));
      current = this.last.message;
    }
    return current;
  }

  async forge(message: Message, id: string, value?: string) {
    this.last = await (value === undefined
      ? this.discord.press(this.user, message, id, { forged: true })
      : this.discord.choose(this.user, message, id, value, { forged: true }));
    return this.last.message;
  }

  async choose(message: Message, value: string, how?: ActionOptions) {
    this.last = await this.discord.choose(this.user, message, message.menus[0]!.custom_id, value, how);
    return this.last.message;
  }

  /** Makes moves from the menu, turning its pages when needed. */
  async move(board: Message, moves: string | readonly Move[], how?: ActionOptions) {
    let current = board;
    for (const notation of (typeof moves === 'string' ? readMoves(moves) : moves).map(writeMove)) {
      const find = (ending: string) =>
        current.menus[0]?.options.find(({ value }) => value.endsWith(`:${ending}`));
      for (let page = 0; page < 3 && !find(notation) && find('more'); page++) {
        current = await this.choose(current, find('more')!.value, how);
      }
      const option = find(notation);
      if (!option) throw new Error(`The menu does not offer ${notation} on:\n${current.text}`);
      current = await this.choose(current, option.value, how);
    }
    return current;
  }

  /** A message once the slow work that it says has begun is done. */
  async settled(message: Message) {
    const now = () => this.discord.messagesIn(this.channel, this.user).find(({ id }) => id === message.id)!;
    if (!message.text.includes('⏳')) return message;
    await until(() => !now().text.includes('⏳'));
    return now();
  }

  /** The message that follows the first answer to their latest action. */
  async followUp() {
    const { messages } = this.last;
    await until(() => messages.length > 1);
    return messages[1]!;
  }
}

export async function until(isDone: () => unknown, timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error(`Still waiting for ${isDone.toString()}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
