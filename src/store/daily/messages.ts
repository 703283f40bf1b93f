import type { Command, Database } from '../database.ts';
import { unlessUnreadable } from '../errors.ts';
import { serverKeys as keys } from '../keys.ts';
import { messageFormat, type MessageRecord } from '../records/champions.ts';
import { DAY_SECONDS, KEPT_DAYS } from '../retention.ts';

export interface MessageId {
  readonly server: string;
  readonly topic: 'post' | 'results';
  readonly date: string;
}

const KEPT_SECONDS = KEPT_DAYS.daily * DAY_SECONDS;

const fieldOf = ({ topic, date }: MessageId): string => `${topic}:${date}`;
const dateOf = (field: string): string => field.slice(field.indexOf(':') + 1);

/** Where the messages are that a server's standings may yet change. */
export class MessageStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async read(id: MessageId): Promise<MessageRecord | undefined> {
    const key = keys.messages(id.server);
    const text = await this.#db.run<string | null>('hget', key, fieldOf(id));
    return text === null ? undefined : this.#db.decode(key, () => messageFormat.read(text));
  }

  /** Every readable one of a topic. */
  async list(server: string, topic: MessageId['topic']): Promise<(MessageRecord & MessageId)[]> {
    const key = keys.messages(server);
    const found: (MessageRecord & MessageId)[] = [];
    for (const [field, text] of Object.entries((await unlessUnreadable(this.#db.hash(key))) ?? {})) {
      if (!field.startsWith(topic)) continue;
      const record = await unlessUnreadable(() => this.#db.decode(key, () => messageFormat.read(text)));
      if (record) found.push({ ...record, server, topic, date: dateOf(field) });
    }
    return found;
  }

  /** Does nothing if the record is no longer `before`. Those too old for a strike to change are let go. */
  async replace(
    id: MessageId,
    before: MessageRecord | undefined,
    record: MessageRecord | undefined,
  ): Promise<void> {
    const key = keys.messages(id.server);
    const field = fieldOf(id);
    const old = (await this.#db.run<string[]>('hkeys', key)).filter(
      (other) => Date.parse(id.date) - Date.parse(dateOf(other)) > KEPT_SECONDS * 1000,
    );
    await this.#db.commit(
      [{ read: ['hget', key, field], expected: before ? messageFormat.write(before) : null }],
      [
        record ? ['hset', key, field, messageFormat.write(inOrder(record))] : ['hdel', key, field],
        ...old.map((other): Command => ['hdel', key, other]),
        ['expire', key, KEPT_SECONDS],
      ],
    );
  }
}

/** A record as it will be read back, so that writing that again gives the same text. */
const inOrder = (record: MessageRecord): MessageRecord => messageFormat.read(messageFormat.write(record));
