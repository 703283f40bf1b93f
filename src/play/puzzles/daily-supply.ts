export { puzzleOfDate } from '../deal-supply.ts';
