export type { RaceId } from '../../store/index.ts';
export { isOpen } from '../contest/contest.ts';
export type { RacedBy } from '../coach/recordings.ts';
export { MOST_OPEN_RACES, type Opened, RACE_MINUTES } from './opening.ts';
export type { Podium, StartSignal } from './occasions.ts';
export { MOST_MISSED } from './weekly.ts';
export type { RaceStandings } from './races.ts';
export { type Racer, RACERS_A_PAGE, type RaceSummary, type RaceTable } from './table.ts';
