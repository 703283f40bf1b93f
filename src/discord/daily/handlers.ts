import type { Handlers } from '../handler.ts';
import { toggleNotify } from '../roles/notify.ts';
import { chooseArchiveDay, showArchive } from './archive.ts';
import type { DAILY_CONTROLS } from './controls.ts';
import { enterDay, playDaily, showDay } from './panel.ts';

export const dailyHandlers: Handlers<keyof typeof DAILY_CONTROLS> = {
  daily: (visit, { kind }) => playDaily(visit, kind, false),
  enter: enterDay,
  day: showDay,
  archive: showArchive,
  'archive-day': (visit, _, value) => chooseArchiveDay(visit, value),
  notify: toggleNotify,
};
