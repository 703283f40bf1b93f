export type { RaceId } from '../../store/index.ts';
export { MOST_OPEN_RACES, type Opened, RACE_MINUTES } from './opening.ts';
export { isOpen, raceOfUpkeep } from './phase.ts';
export type { RaceStandings } from './races.ts';
export type { RacedBy } from './recordings.ts';
export { type Racer, RACERS_A_PAGE, type RaceSummary, type RaceTable } from './table.ts';
