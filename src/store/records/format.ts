import { z } from 'zod';
import { type Card, isCard } from '../../engine/index.ts';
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

/** To change a released format, raise its version and migrate the older ones here as they are read. */
export function format<Value extends object>(
  name: string,
  version: number,
  schema: z.ZodType<Value>,
): Format<Value> {
  const versioned = z.object({ v: z.literal(version) });
  return {
    read(text) {
      const json = parsed(text);
      const record = schema.safeParse(json);
      if (versioned.safeParse(json).success && record.success) return record.data;
      // Field names only: a value may be a secret deal.
      const fields = record.error?.issues.map(({ path }) => path.join('.') || 'all') ?? ['v'];
      throw new UnreadableRecord(`A stored ${name} is not in format ${version} (${fields.join(', ')}).`);
    },
    write: (value) => JSON.stringify({ v: version, ...value }),
  };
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
