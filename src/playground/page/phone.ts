import { byId } from './dom.ts';
import { recall, remember } from './memory.ts';
import { scrollToNewest } from './message-list.ts';

const toggle = byId('phone');
const size = byId('phone-size') as HTMLSelectElement;

/** The switch for phone view and the choice of its size, as they were last left. */
export function setUpPhoneView(): void {
  size.value = recall('phone-size') ?? '';
  if (size.selectedIndex < 0) size.selectedIndex = 0;
  show(recall('phone') === 'true');
  toggle.addEventListener('click', () => show(toggle.ariaPressed !== 'true'));
  size.addEventListener('change', () => show(true));
}

function show(isOn: boolean): void {
  toggle.ariaPressed = String(isOn);
  size.hidden = !isOn;
  document.body.toggleAttribute('data-phone', isOn);
  document.body.dataset.size = size.value;
  remember('phone', String(isOn));
  remember('phone-size', size.value);
  scrollToNewest();
}
