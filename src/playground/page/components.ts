import type { Button, Component, Picture } from '../stand-in/component-schema.ts';
import { button, element, link } from './dom.ts';
import { markup, phoneText, type Surroundings } from './markup.ts';
import { menu } from './menu.ts';
import type { Action, FileView, MessageView } from './protocol.ts';

const BUTTON_STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger', 5: 'secondary' } as const;
const PICTURE_BOX = { width: 550, height: 350 };

export interface Context extends Surroundings {
  readonly message: MessageView;
  readonly use: (action: Action, control: HTMLElement) => void;
}

/** Everything a message says, without its heading. */
export function messageContents(context: Context): Node[] {
  const { content, embeds, files, components } = context.message;
  // With layout components, a file shows only where one of them names it.
  const loose = components.every(({ type }) => type === 1) ? files : [];
  return [
    ...(content.length > 0 ? [markup(content, context)] : []),
    ...loose.map((file) => (file.dimensions ? image(file, file.description) : download(file))),
    ...embeds.map(({ color, text }) => container(color, [markup(text, context)])),
    ...components.map((component) => render(component, context)),
  ];
}

function render(component: Component, context: Context): Node {
  const children =
    'components' in component ? component.components.map((child) => render(child, context)) : [];
  switch (component.type) {
    case 1:
      return element('div', { class: 'row', tabindex: -1 }, ...children);
    case 2:
      return messageButton(component, context);
    case 9:
      return element(
        'div',
        { class: 'section' },
        element('div', {}, ...children),
        render(component.accessory, context),
      );
    case 10:
      return markup(
        context.message.displays.find(({ source }) => source === component.content)?.markup ?? [],
        context,
      );
    case 11:
      return element('div', { class: 'thumbnail' }, picture(component, context));
    case 12:
      return element('div', { class: 'gallery' }, ...component.items.map((item) => picture(item, context)));
    case 13: {
      const file = fileAt(component.file.url, context);
      return file ? download(file) : new Text();
    }
    case 14:
      return element('hr', { 'data-spacing': component.spacing, 'data-divider': component.divider });
    case 17:
      return container(component.accent_color, children);
    default: {
      const picked = context.message.picks.find(({ customId }) => customId === component.custom_id)?.value;
      return menu(component, picked, context.view, (value, control) =>
        context.use(
          { kind: 'choose', messageId: context.message.id, customId: component.custom_id, value },
          control,
        ),
      );
    }
  }
}

function messageButton(
  { style, label, emoji, url, custom_id, disabled }: Button,
  { message, use }: Context,
): Node {
  const className = `button ${BUTTON_STYLES[style]}`;
  const face = element('span', {}, ...phoneText([emoji?.name, label, url && '↗'].filter(Boolean).join(' ')));
  if (url && !disabled) return link(url, className, face);
  // `aria-disabled` lets a button keep the focus when a move disables it.
  const control = button(
    { class: className, 'aria-disabled': Boolean(disabled), 'data-custom-id': custom_id },
    () => {
      if (custom_id && !disabled) use({ kind: 'press', messageId: message.id, customId: custom_id }, control);
    },
    face,
  );
  return control;
}

function container(accent: number | null | undefined, children: readonly Node[]): Node {
  const box = element('div', { class: 'container' }, ...children);
  if (typeof accent === 'number') box.style.borderLeft = `4px solid #${accent.toString(16).padStart(6, '0')}`;
  return box;
}

function fileAt(url: string, { message }: Context): FileView | undefined {
  return message.files.findLast(({ name }) => `attachment://${name}` === url);
}

function picture({ media, description }: Picture, context: Context): Node {
  const file = fileAt(media.url, context);
  // The page fetches nothing from elsewhere.
  return file ? image(file, description) : link(media.url, 'link', description ?? media.url);
}

/** Sized before it loads, so that nothing below it moves. */
function image({ url, name, dimensions }: FileView, alt: string | null | undefined): Node {
  const { width, height } = dimensions ?? PICTURE_BOX;
  const scale = Math.min(1, PICTURE_BOX.width / width, PICTURE_BOX.height / height);
  const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
  const shown = element('img', { src: url, alt: alt ?? name, ...size });
  return element('a', { class: 'picture', href: url, target: '_blank' }, shown);
}

function download({ url, name, size }: FileView): Node {
  const anchor = element('a', { class: 'link', href: url, download: name }, name);
  return element('div', { class: 'file' }, anchor, element('small', {}, `${(size / 1024).toFixed(2)} KB`));
}
