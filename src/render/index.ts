import './no-system-fonts.ts';

export { checkFonts } from './art/fonts.ts';
export { type CalendarDay, renderCalendar } from './calendar.ts';
export { type ChancePoint, type Chances, renderChances } from './chances.ts';
export type { Labels } from './labels.ts';
export { LAYOUTS } from './layouts/index.ts';
export type { Key } from './layouts/layout.ts';
export { renderRules } from './rules.ts';
export { type Deck, DECKS, type Scene } from './scene.ts';
export { renderCardsSeen } from './seen.ts';
export { renderTable } from './table.ts';
export { warmUp } from './warm-up.ts';
export { type Sitter, SITTERS } from './posters/bust.ts';
export { renderCourse } from './posters/course.ts';
export { type Figure, type Keepsake, renderKeepsake } from './posters/keepsake.ts';
export { type PodiumStep, renderPodium } from './posters/podium.ts';
export { renderScores, type ScoreBar, type ScoreChart } from './posters/scores.ts';
