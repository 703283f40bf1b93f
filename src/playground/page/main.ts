import { CommandBox } from './command-box.ts';
import { OFFLINE, watch } from './connection.ts';
import { setUpFrame, showFrame } from './frame.ts';
import { showMessages } from './message-list.ts';
import { showNotice, withdrawNotice } from './notice.ts';
import { setUpPhoneView } from './phone.ts';
import type { View } from './protocol.ts';
import { refreshTimes, setClock } from './time.ts';
import { showWelcome } from './welcome.ts';

const commandBox = new CommandBox();
/** Views are drawn one after another, because drawing waits for pictures. */
let drawing = Promise.resolve();

function onView(view: View): void {
  const surroundings = { view, offerCommand: (name: string) => commandBox.type(`/${name} `) };
  withdrawNotice(OFFLINE);
  setClock(view);
  commandBox.commands = view.commands;
  drawing = drawing
    .then(async () => {
      showWelcome(view, (name) => void commandBox.run(`/${name}`));
      await showMessages(surroundings);
      showFrame(view);
    })
    .catch(reportError);
}

// As in Discord, a slash typed anywhere starts a command.
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  commandBox.type('/');
});

setInterval(refreshTimes, 10_000);
setUpFrame();
setUpPhoneView();
watch({ onView, onTrouble: showNotice });
