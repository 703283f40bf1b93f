import type { Answer } from './answer.ts';
import type { Control, ControlOf } from './controls.ts';
import type { Visit } from './visit.ts';

/** Answers a button, or a menu with the `value` that was picked. */
export type Handler<Pressed> = (visit: Visit, control: Pressed, value: string) => Answer | Promise<Answer>;

/** A handler for each of some controls. */
export type Handlers<Type extends Control['type']> = { readonly [Each in Type]: Handler<ControlOf<Each>> };
