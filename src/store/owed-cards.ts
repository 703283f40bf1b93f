import { z } from 'zod';
import type { AttemptId } from './contest/contest.ts';
import { isDailyKind } from './daily/kinds.ts';
import type { Database } from './database.ts';
import { playerKeys } from './keys.ts';
import { format, snowflake, type Stored, stored } from './records/format.ts';

const owedCard = z.object({
  /** Where it was last sent, and the interaction that it would have come after. */
  sent: z.object({ channel: snowflake, after: snowflake }).optional(),
});
type OwedCard = z.infer<typeof owedCard>;
const owedCardFormat = format('result card', owedCard);

const fieldOf = ({ server, date, kind }: AttemptId): string => `card:${server}:${date}:${kind}`;

/** Result cards not yet known to have arrived. They are in the profile, so they go with the player's data. */
export class OwedCardStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async add(id: AttemptId): Promise<void> {
    await this.#db.run('hsetnx', playerKeys.profile(id.player), fieldOf(id), owedCardFormat.write({}));
  }

  async all(player: string): Promise<AttemptId[]> {
    return (await this.#db.run<string[]>('hkeys', playerKeys.profile(player))).flatMap((field) => {
      const [name, server = '', date = '', kind = ''] = field.split(':');
      return name === 'card' && isDailyKind(kind) ? [{ server, date, kind, player }] : [];
    });
  }

  async read(id: AttemptId): Promise<Stored<OwedCard> | undefined> {
    return stored(owedCardFormat, await this.#db.run('hget', playerKeys.profile(id.player), fieldOf(id)));
  }

  /** False if it has changed since it was read. */
  replace(id: AttemptId, before: Stored<OwedCard>, card: OwedCard): Promise<boolean> {
    const key = playerKeys.profile(id.player);
    return this.#db.commit(
      [{ read: ['hget', key, fieldOf(id)], expected: before.text }],
      [['hset', key, fieldOf(id), owedCardFormat.write(card)]],
    );
  }

  async remove(id: AttemptId): Promise<void> {
    await this.#db.run('hdel', playerKeys.profile(id.player), fieldOf(id));
  }
}
