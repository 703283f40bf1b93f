import { z } from 'zod';
import { type Card, type GameKind, isCard, isFullOrder, layOut, type Position } from '../../engine/index.ts';
import { UnreadableRecord } from '../errors.ts';

/** Reads and writes one kind of record as JSON that carries its format version in `v`. */
export interface Format<Value> {
  readonly read: (text: string) => Value;
  readonly write: (value: Value) => string;
}

/** A record with the text it was read from, which a commit needs as its guard. */
export interface Stored<Value> {
  readonly value: Value;
  readonly text: string;
}

type Fields = Record<string, unknown>;

/** Turns a record of one version into one of the next. */
export type Upgrade = (older: Fields) => Fields;

const versioned = z.looseObject({ v: z.int().min(1) });

/**
 * A format is at version 1, and one more for each upgrade. To change a released one, add an upgrade: older
 * records go through the chain as they are read, and are stored in the newest version when next saved.
 */
export function format<Value extends object>(
  name: string,
  schema: z.ZodType<Value>,
  upgrades: readonly Upgrade[] = [],
): Format<Value> {
  const version = upgrades.length + 1;
  // Field names only: a value may be a secret deal.
  const unreadable = (fields: string[]): Error =>
    new UnreadableRecord(`A stored ${name} is not in format ${version} (${fields.join(', ')}).`);
  return {
    read(text) {
      const { v = Infinity, ...fields } = versioned.safeParse(parsed(text)).data ?? {};
      if (v > version) throw unreadable(['v']);
      const record = schema.safeParse(upgraded(fields, upgrades.slice(v - 1)));
      if (record.success) return record.data;
      throw unreadable(record.error.issues.map(({ path }) => path.join('.') || 'all'));
    },
    write: (value) => JSON.stringify({ v: version, ...value }),
  };
}

/** Undefined if the record is too damaged to upgrade. */
function upgraded(fields: Fields, upgrades: readonly Upgrade[]): Fields | undefined {
  try {
    return upgrades.reduce((older, upgrade) => upgrade(older), fields);
  } catch {
    return undefined;
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function stored<Value>({ read }: Format<Value>, text: string | null): Stored<Value> | undefined {
  return text === null ? undefined : { value: read(text), text };
}

export const count = z.int().nonnegative();
export const snowflake = z.string().regex(/^\d{1,20}$/);

/** A dealt order is its cards run together, first dealt first: `JD2D9H…`. */
export const writeOrder = (order: readonly Card[]): string => order.join('');
export const readOrder = (text: string): Card[] => [...(text.match(/../g) ?? [])].filter(isCard);

/** The table that a stored order is dealt to. */
export function readDeal(kind: GameKind, order: string): Position {
  const cards = readOrder(order);
  if (!isFullOrder(kind, cards)) throw new UnreadableRecord('A stored deal does not hold the right cards.');
  return layOut(kind, cards);
}
