import {
  type APIComponentInMessageActionRow as Control,
  type APIMessageTopLevelComponent as Component,
  type APITextDisplayComponent,
  ComponentType,
} from 'discord.js';
import { row } from './components.ts';

/** Discord's limits. `text` is for all of a message's together. */
const MOST = {
  text: 4000,
  label: 80,
  placeholder: 150,
  option: 100,
  description: 1024,
  options: 25,
  inRow: 5,
};

const isBlank = (text: string | null | undefined): boolean => !text?.trim();

/** Being cut is a fault of ours, which should cost a player a few letters and not their answer. */
const warn = (length: number, most: number): void =>
  process.emitWarning(new RangeError(`A text or list of ${length} was cut to Discord's limit of ${most}.`));

function cut(text: string, most: number): string {
  if (text.length <= most) return text;
  warn(text.length, most);
  return most > 0 ? `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : '';
}

function firstOf<Item>(items: readonly Item[], most: number): Item[] {
  if (items.length > most) warn(items.length, most);
  return items.slice(0, most);
}

const optional = (text: string | null | undefined, most: number): string | undefined =>
  text && !isBlank(text) ? cut(text, most) : undefined;

function fitted(control: Control): Control[] {
  if ('label' in control) return [{ ...control, label: optional(control.label, MOST.label) ?? '…' }];
  if (control.type !== ComponentType.StringSelect) return [control];
  const options = firstOf(control.options, MOST.options).map((option) => ({
    ...option,
    label: optional(option.label, MOST.option) ?? '…',
    description: optional(option.description, MOST.option),
  }));
  const placeholder = optional(control.placeholder, MOST.placeholder);
  return options.length > 0 ? [{ ...control, placeholder, options }] : [];
}

/**
 * A message's components without those that have nothing in them, and cut to Discord's limits. Discord refuses a
 * whole message for one such, so all that is sent passes through here.
 */
export function sendable(components: readonly Component[]): Component[] {
  let room = MOST.text;
  const written = (display: APITextDisplayComponent): APITextDisplayComponent[] => {
    const content = isBlank(display.content) ? '' : cut(display.content, room);
    room -= content.length;
    return content ? [{ ...display, content }] : [];
  };
  const sent = (component: Component): Component[] => {
    switch (component.type) {
      case ComponentType.TextDisplay:
        return written(component);
      case ComponentType.ActionRow: {
        const controls = firstOf(component.components.flatMap(fitted), MOST.inRow);
        return controls.length > 0 ? [row(...controls)] : [];
      }
      case ComponentType.Section: {
        const texts = component.components.flatMap(written);
        const { accessory } = component;
        const buttons = accessory.type === ComponentType.Button ? fitted(accessory) : [];
        if (texts.length === 0) return sent(row(...buttons));
        return [
          { ...component, components: texts, accessory: (buttons[0] ?? accessory) as typeof accessory },
        ];
      }
      case ComponentType.MediaGallery: {
        const items = component.items.map((item) => ({
          ...item,
          description: optional(item.description, MOST.description),
        }));
        return items.length > 0 ? [{ ...component, items }] : [];
      }
      case ComponentType.Container: {
        const inside = component.components.flatMap(sent) as typeof component.components;
        return inside.length > 0 ? [{ ...component, components: inside }] : [];
      }
      default:
        return [component];
    }
  };
  return components.flatMap(sent);
}
