export { allHomeOf, MOST_LETTERS, MOST_SHORTCUTS, shortcutsOf } from './list.ts';
export type { Aim, Shortcut, ShortcutStep } from './shortcut.ts';
