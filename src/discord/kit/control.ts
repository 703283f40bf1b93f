import type { APISelectMenuOption } from 'discord.js';
import { type Need, notOurs, refusalOf, type VisitWith } from './access.ts';
import type { Answer } from './answer.ts';
import { type Button, button, type Colour, menu, type Row } from './components.ts';
import { joined, type Shape, type ValuesOf } from './fields.ts';
import type { Visit } from './visit.ts';

const VERSION = '1:';

/** A button or a menu, as the router knows it. */
export interface AnyControl {
  readonly name: string;
  /** It makes a move in a revision that its id names, so a repeat of it can change nothing. */
  readonly isMove?: boolean | undefined;
  /** Undefined for an id that this control did not write. What it says must still be checked against the store. */
  readonly read: (id: string) => object | undefined;
  /** `picked` is a menu's value. */
  readonly press: (visit: Visit, id: string, picked: string) => Answer | Promise<Answer>;
}

export interface Control<Values extends object> extends AnyControl {
  readonly read: (id: string) => Values | undefined;
  readonly id: (values: Values) => string;
  readonly button: (label: string, values: Values, colour?: Colour, enabled?: boolean) => Button;
  readonly menu: (placeholder: string, values: Values, options: APISelectMenuOption[]) => Row;
}

interface Handling<Values, Needed extends Need> {
  readonly needs?: Needed;
  readonly isMove?: boolean;
  readonly run: (
    visit: VisitWith<NoInfer<Needed>>,
    values: Values,
    picked: string,
  ) => Answer | Promise<Answer>;
}

/**
 * Declares a control: its id is its name and the values of its `shape`. Buttons outlive releases, so never change or
 * reorder a shape that has been posted.
 */
export function control<S extends Shape, Needed extends Need = 'nothing'>(
  name: string,
  shape: S,
  { needs, isMove, run }: Handling<ValuesOf<NoInfer<S>>, Needed>,
): Control<ValuesOf<S>> {
  const field = joined(name, ':', shape);
  const id = (values: ValuesOf<S>): string => VERSION + field.write(values);
  const read = (text: string): ValuesOf<S> | undefined =>
    text.startsWith(VERSION) ? field.read(text.slice(VERSION.length)) : undefined;
  return {
    name,
    isMove,
    id,
    read,
    button: (label, values, colour, enabled) => button(label, id(values), colour, enabled),
    menu: (placeholder, values, options) => menu(placeholder, id(values), options),
    press(visit, text, picked) {
      const values = read(text);
      if (!values) return notOurs(visit.words);
      return refusalOf(visit, needs ?? 'nothing') ?? run(visit as VisitWith<Needed>, values, picked);
    },
  };
}

/** The name of the control that an id claims to be from. */
export const controlName = (id: string): string => id.split(':', 2)[1] ?? '';
