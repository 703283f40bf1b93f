import { DECKS } from '../../render/index.ts';
import { flag, oneOf, tagged } from '../control-fields.ts';

const preference = tagged('name', '.', {
  autoplay: { value: flag },
  eager: { value: flag },
  shortcuts: { value: flag },
  private: { value: flag },
  deck: { value: oneOf(DECKS) },
  board: { value: oneOf(['picture', 'text']) },
});

export const SETTINGS_CONTROLS = {
  prefer: { preference },
  /** Takes up the offer of eager autoplay. */
  eager: {},
  /** The menu of languages. */
  language: {},
};
