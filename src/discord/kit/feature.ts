import type { Guild } from 'discord.js';
import type { Consequence } from '../../play/index.ts';
import type { Answer, Reply } from './answer.ts';
import type { AnyControl } from './control.ts';
import type { Job, Outbox } from './job.ts';
import type { Presentations } from './presentation.ts';
import type { Visit } from './visit.ts';

/** All that one part of Patience adds to the bot, but for its commands. */
export interface Feature {
  readonly controls?: readonly AnyControl[];
  /** How the games of its modes look on the board. */
  readonly presentations?: Partial<Presentations>;
  /** Its replies to what a press has brought about. */
  readonly follow?: (visit: Visit, consequence: Consequence) => Promise<readonly Reply[]>;
  /** What it still owes a visitor who has just used the command or the control with this name or id. */
  readonly owed?: (visit: Visit, used: string, answer: Answer) => Promise<readonly Reply[]>;
  /** What it does when the bot is added to a server. */
  readonly joined?: (outbox: Outbox, guild: Guild) => Promise<void>;
  /** What it does without a press, posted messages included. */
  readonly jobs?: readonly Job[];
}
