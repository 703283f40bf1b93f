import type { EntityMenu, StringMenu } from '../stand-in/component-schema.ts';
import { button, element } from './dom.ts';
import { phoneText } from './markup.ts';
import type { Named, View } from './protocol.ts';

const LIST_HEIGHT = 320;
const MARGIN = 8;

/** A select menu, which shows its picks until it is redrawn. One that takes several sends them as it closes. */
export function menu(
  component: StringMenu | EntityMenu,
  picked: string | undefined,
  view: View,
  choose: (values: string[], control: HTMLElement) => void,
): HTMLElement {
  const options = component.type === 3 ? component.options : entityOptions(component, view);
  const placeholder = component.placeholder ?? 'Make a selection';
  const [least, most] = [component.min_values ?? 1, component.max_values ?? 1];
  const face = element('span');
  const list = element('div', {
    class: 'menu-list',
    role: 'listbox',
    popover: 'auto',
    'aria-multiselectable': most > 1,
  });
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
  let sent = picked?.split(',') ?? options.flatMap((option) => (option.default ? option.value : []));
  let chosen = sent;
  const items: HTMLElement[] = options.map((option) =>
    button(
      { role: 'option', 'data-value': option.value },
      () => {
        const others = chosen.filter((value) => value !== option.value);
        const toggled = others.length < chosen.length ? others : [...(most > 1 ? others : []), option.value];
        if (!opener.ariaBusy && toggled.length >= least && toggled.length <= most) select(toggled);
        if (most > 1) return;
        list.hidePopover();
        send();
      },
      element('span', {}, option.emoji && `${option.emoji.name} `, ...phoneText(option.label)),
      option.description && element('small', {}, ...phoneText(option.description)),
    ),
  );
  const select = (values: string[]): void => {
    const shown = options.filter(({ value }) => values.includes(value));
    chosen = shown.map(({ value }) => value);
    for (const item of items) item.ariaSelected = String(chosen.includes(item.dataset.value ?? ''));
    opener.classList.toggle('empty', shown.length === 0);
    face.replaceChildren(...phoneText(shown.map(({ label }) => label).join(', ') || placeholder));
  };
  const send = (): void => {
    opener.focus({ preventScroll: true });
    if (chosen.join() !== sent.join()) choose((sent = chosen), opener);
  };
  select(sent);
  sent = chosen;
  list.append(...items);
  if (!component.disabled) opener.popoverTargetElement = list;
  list.addEventListener('beforetoggle', () => placeBeside(list, opener));
  list.addEventListener('toggle', ({ newState }) => {
    opener.ariaExpanded = String(newState === 'open');
    if (newState === 'open') items[0]?.focus({ preventScroll: true });
    else if (most > 1) send();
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
