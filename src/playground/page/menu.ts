import type { EntityMenu, StringMenu } from '../stand-in/component-schema.ts';
import { button, element } from './dom.ts';
import { phoneText } from './markup.ts';
import type { Named, View } from './protocol.ts';

const LIST_HEIGHT = 320;
const MARGIN = 8;

/** A select menu. It sends one value, even where Discord would allow several, and shows it until it is redrawn. */
export function menu(
  component: StringMenu | EntityMenu,
  picked: string | undefined,
  view: View,
  choose: (value: string, control: HTMLElement) => void,
): HTMLElement {
  const options = component.type === 3 ? component.options : entityOptions(component, view);
  const placeholder = component.placeholder ?? 'Make a selection';
  const face = element('span');
  const list = element('div', { class: 'menu-list', role: 'listbox', popover: 'auto' });
  const opener = element(
    'button',
    {
      type: 'button',
      class: 'menu',
      role: 'combobox',
      'aria-label': placeholder,
      'aria-expanded': false,
      'aria-disabled': Boolean(component.disabled),
      'data-custom-id': component.custom_id,
    },
    face,
  );
  const items: HTMLElement[] = options.map((option, at) =>
    button(
      { role: 'option', 'data-value': option.value },
      () => {
        list.hidePopover();
        opener.focus({ preventScroll: true });
        if (items[at]?.ariaSelected === 'true' || opener.ariaBusy) return;
        select(at);
        choose(option.value, opener);
      },
      element('span', {}, option.emoji && `${option.emoji.name} `, ...phoneText(option.label)),
      option.description && element('small', {}, ...phoneText(option.description)),
    ),
  );
  const select = (chosen: number): void => {
    for (const [at, item] of items.entries()) item.ariaSelected = String(at === chosen);
    opener.classList.toggle('empty', chosen < 0);
    face.replaceChildren(...phoneText(options[chosen]?.label ?? placeholder));
  };
  select(options.findIndex((option) => (picked === undefined ? option.default : option.value === picked)));
  list.append(...items);
  if (!component.disabled) opener.popoverTargetElement = list;
  list.addEventListener('beforetoggle', () => placeBeside(list, opener));
  list.addEventListener('toggle', ({ newState }) => {
    opener.ariaExpanded = String(newState === 'open');
    if (newState === 'open') items[0]?.focus({ preventScroll: true });
  });
  list.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const index = items.findIndex((item) => item === document.activeElement);
    items.at((index + (event.key === 'ArrowDown' ? 1 : -1)) % items.length)?.focus();
  });
  return element('div', { class: 'menu-holder' }, opener, list);
}

function entityOptions(
  { type, default_values }: EntityMenu,
  { players, roles, channels }: View,
): StringMenu['options'] {
  const entities: readonly Named[] = { 5: players, 6: roles, 7: [...players, ...roles], 8: channels }[type];
  return entities.map(({ id, name }) => ({
    label: (type === 8 ? '#' : '@') + name,
    value: id,
    default: default_values?.some((chosen) => chosen.id === id),
  }));
}

function placeBeside(list: HTMLElement, opener: HTMLElement): void {
  const { left, width, top, bottom } = opener.getBoundingClientRect();
  const roomBelow = innerHeight - bottom;
  const below = roomBelow >= LIST_HEIGHT || roomBelow >= top;
  Object.assign(list.style, {
    left: `${left}px`,
    width: `${width}px`,
    top: below ? `${bottom}px` : 'auto',
    bottom: below ? 'auto' : `${innerHeight - top}px`,
    maxHeight: `${Math.min(LIST_HEIGHT, (below ? roomBelow : top) - MARGIN)}px`,
  });
}
