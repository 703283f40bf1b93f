import { messageContents } from './components.ts';
import { act } from './connection.ts';
import { button, element } from './dom.ts';
import { commandMention, type Surroundings } from './markup.ts';
import type { Action, MessageView } from './protocol.ts';
import { timeElement } from './time.ts';

/** The parts of a message's element: heading, contents and footer. */
export function messageParts(message: MessageView, surroundings: Surroundings): Node[] {
  const { bot } = surroundings.view;
  const { usedCommand } = message;
  const failure = element('p', { class: 'failure', role: 'alert' });
  const use = (action: Action, control: HTMLElement): void => {
    if (control.ariaBusy) return;
    control.ariaBusy = 'true';
    failure.textContent = '';
    void act(action).then(({ error = '' }) => {
      control.ariaBusy = null;
      failure.textContent = error;
      if (error) failure.scrollIntoView({ block: 'nearest' });
    });
  };
  const remover = (label: string, className: string): HTMLElement => {
    const control = button(
      { class: className },
      () => use({ kind: 'delete', messageId: message.id }, control),
      label,
    );
    return control;
  };
  const contents = message.loading
    ? [element('p', { class: 'thinking' }, `${bot.name} is thinking…`)]
    : messageContents({ ...surroundings, message, use });
  return [
    usedCommand &&
      element(
        'p',
        { class: 'used' },
        element('b', {}, element('bdi', {}, usedCommand.userName)),
        ' used ',
        commandMention(usedCommand.name, surroundings.offerCommand),
      ),
    element(
      'header',
      {},
      element('img', { class: 'avatar', src: '/icon.svg', alt: '' }),
      element('b', {}, bot.name),
      element('span', { class: 'tag' }, 'APP'),
      timeElement(message.createdAt, 'posted'),
      !message.private && remover('Delete', 'delete'),
    ),
    element('div', { class: 'contents' }, ...contents),
    failure,
    message.private && element('footer', {}, 'Only you can see this · ', remover('Dismiss message', 'link')),
  ].filter((part) => part instanceof Node);
}
