import { CommandBox } from './command-box.ts';
import { OFFLINE, watch } from './connection.ts';
import { byId } from './dom.ts';
import { showFrame } from './frame.ts';
import { scrollToEnd, showMessages } from './message-list.ts';
import { showNotice, withdrawNotice } from './notice.ts';
import type { View } from './protocol.ts';
import { refreshTimes, setClock } from './time.ts';

const commandBox = new CommandBox();
const listener = { onView, onTrouble: showNotice };
/** Views are drawn one after another, because drawing waits for pictures. */
let drawing = Promise.resolve();

function onView(view: View): void {
  const mentions = { view, offerCommand: (name: string) => commandBox.type(`/${name} `) };
  withdrawNotice(OFFLINE);
  setClock(view.now);
  commandBox.commands = view.commands;
  drawing = drawing
    .then(async () => {
      await showMessages(mentions);
      showFrame(mentions, (seat) => watch(listener, seat));
    })
    .catch(reportError);
}

const phoneSwitch = byId('phone');
phoneSwitch.addEventListener('click', () => {
  phoneSwitch.ariaPressed = String(document.body.classList.toggle('phone'));
  scrollToEnd();
});

// As in Discord, a slash typed anywhere starts a command.
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  commandBox.type('/');
});

setInterval(refreshTimes, 10_000);
watch(listener);
