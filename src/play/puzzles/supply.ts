export { puzzleOfLevel } from '../deal-supply.ts';
