import {
  GAME_KINDS,
  isDealNumber,
  type Move,
  readMove,
  readSource,
  type Source,
  writeMove,
  writePlace,
} from '../../engine/index.ts';
import { DAILY_KINDS } from '../../play/index.ts';

/** One value in a control's id. `read` gives undefined for text that `write` could not have made. */
export interface Field<Value> {
  write(value: Value): string;
  read(text: string): Value | undefined;
}

export type Shape = Record<string, Field<unknown>>;
export type ValuesOf<S extends Shape> = {
  readonly [Name in keyof S]: S[Name] extends Field<infer Value> ? Value : never;
};

/** The union of each named shape's values, told apart by `Tag`. */
export type Tagged<Tag extends string, Shapes extends Record<string, Shape>> = {
  [Name in keyof Shapes]: { readonly [T in Tag]: Name } & ValuesOf<Shapes[Name]>;
}[keyof Shapes];

const matching = (pattern: RegExp): Field<string> => ({
  write: (value) => value,
  read: (text) => (pattern.test(text) ? text : undefined),
});

export function oneOf<const Value extends string>(values: readonly Value[]): Field<Value> {
  return { write: (value) => value, read: (text) => values.find((value) => value === text) };
}

export function wholeNumber(accepts: (value: number) => boolean = () => true): Field<number> {
  return {
    write: String,
    read: (text) => (/^\d{1,10}$/.test(text) && accepts(Number(text)) ? Number(text) : undefined),
  };
}

export function either(first: Field<string>, second: Field<string>): Field<string> {
  return { write: (value) => value, read: (text) => first.read(text) ?? second.read(text) };
}

/** A value that may be left out, which is null. */
export function optional<Value>(field: Field<Value>): Field<Value | null> {
  return {
    write: (value) => (value === null ? '' : field.write(value)),
    read: (text) => (text === '' ? null : field.read(text)),
  };
}

/** A name, then a shape's values in the order they are listed, with `separator` between. */
export function joined<S extends Shape>(name: string, separator: string, shape: S): Field<ValuesOf<S>> {
  const fields = Object.entries(shape);
  return {
    write(values) {
      let text = name;
      for (const [key, field] of fields) text += separator + field.write(values[key]);
      return text;
    },
    read(text) {
      const [first, ...parts] = text.split(separator);
      if (first !== name || parts.length !== fields.length) return undefined;
      const entries = fields.map(([key, field], at) => [key, field.read(parts[at] ?? '')] as const);
      return entries.some(([, value]) => value === undefined)
        ? undefined
        : (Object.fromEntries(entries) as ValuesOf<S>);
    },
  };
}

/** One of several shapes, whose name is its value's `tag`. */
export function tagged<Tag extends string, Shapes extends Record<string, Shape>>(
  tag: Tag,
  separator: string,
  shapes: Shapes,
): Field<Tagged<Tag, Shapes>> {
  const fields = new Map(
    Object.entries(shapes).map(([name, shape]) => [name, joined(name, separator, shape)]),
  );
  return {
    write: (value) => fields.get(value[tag] as string)?.write(value) ?? '',
    read(text) {
      const [name = ''] = text.split(separator, 1);
      const values = fields.get(name)?.read(text);
      return values && ({ [tag]: name, ...values } as Tagged<Tag, Shapes>);
    },
  };
}

export const count = wholeNumber();
export const deal = wholeNumber(isDealNumber);
export const snowflake = matching(/^\d{1,20}$/);
export const gameId = matching(/^[\da-f]{10}$/);
export const kind = oneOf(GAME_KINDS);
export const dailyKind = oneOf(DAILY_KINDS);
export const move: Field<Move> = { write: writeMove, read: readMove };
export const source: Field<Source> = { write: writePlace, read: readSource };

export const flag: Field<boolean> = {
  write: (value) => (value ? 'on' : 'off'),
  read: (text) => (text === 'on' || text === 'off' ? text === 'on' : undefined),
};

export const date: Field<string> = {
  write: (value) => value,
  read(text) {
    const time = /^2\d{3}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
    return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text) ? text : undefined;
  },
};
