import { type Move, readMoves, writeMove } from '../../src/engine/index.ts';
import type { Play, Shown } from '../../src/play/index.ts';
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
import { presser, shownBy } from './controls.ts';

/** The bot behind a stand-in, where it runs in this process. Drawing every table is most of what a long line costs. */
export const PLAY_BEHIND = new WeakMap<StandIn, Play>();
const LONG_LINE = 20;
const PRESSED_AT_THE_END = 3;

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

  /** Makes moves from the menu, turning its pages when needed. Of a long line, only the last are pressed. */
  async move(board: Message, moves: string | readonly Move[], how?: ActionOptions) {
    const line = [...(typeof moves === 'string' ? readMoves(moves) : moves)];
    const play = line.length > LONG_LINE ? PLAY_BEHIND.get(this.discord) : undefined;
    let current = play
      ? await this.#rush(play, board, line.splice(0, line.length - PRESSED_AT_THE_END))
      : board;
    for (const notation of line.map(writeMove)) {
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

  /** Makes moves that nobody draws, and then has the board redrawn, as any press on an old one does. */
  async #rush({ referee }: Play, board: Message, moves: readonly Move[]) {
    const { custom_id: id, options } = board.menus[0]!;
    const { user, channel } = this;
    const by = {
      ...presser(user.id, channel.server?.id),
      name: user.globalName ?? user.name,
      username: user.name,
      channel: channel.id,
    };
    let shown: Shown = shownBy(id);
    for (const move of moves) {
      const outcome = await referee.act(by, shown, { type: 'move', move });
      if (outcome.type !== 'done')
        throw new Error(`${writeMove(move)} was ${outcome.type} on:\n${board.text}`);
      shown = { ...shown, revision: outcome.board.revision };
    }
    return this.forge(board, id, options[0]!.value);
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
