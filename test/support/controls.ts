import { CONTROLS } from '../../src/discord/features/index.ts';
import { controlName } from '../../src/discord/kit/control.ts';
import type { Presser, Shown } from '../../src/play/index.ts';

/** What an id means: its control's name as `type`, and its values. Undefined if no control wrote it. */
export function readControl(id: string) {
  const values = CONTROLS.get(controlName(id))?.read(id);
  return values && { type: controlName(id), ...values };
}

export function writeControl({ type, ...values }: { type: string }) {
  return (CONTROLS.get(type) as unknown as { id: (values: object) => string }).id(values);
}

/** The game and revision that a board's control names. */
export const shownBy = (id: string) => readControl(id) as unknown as Shown & { game: { player: string } };

/** For a test that goes straight to `play`. */
export const presser = (player: string, server?: string): Presser => ({
  player,
  name: 'Someone',
  username: 'someone',
  anyServer: server,
  channel: undefined,
  server,
  isManager: false,
  canUseCommands: true,
  onPrivateMessage: true,
});
