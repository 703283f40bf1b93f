import { SERVER_SWITCHES } from '../../play/index.ts';
import { LANGUAGES } from '../../words/index.ts';
import { flag, oneOf, optional, snowflake, wholeNumber } from '../control-fields.ts';

const zone = {
  channel: optional(snowflake),
  role: optional(snowflake),
  hour: optional(wholeNumber((hour) => hour < 24)),
};

export const SETUP_CONTROLS = {
  toggle: { name: oneOf([...SERVER_SWITCHES, 'role', 'championsRole']), on: flag },
  /** A menu of suggested zones, with the rest of the command that they were suggested for. */
  'zone-with': { ...zone, champions: optional(snowflake), language: optional(oneOf(['auto', ...LANGUAGES])) },
  /** The same, as posted when the command had fewer options. */
  zone,
  'post-now': {},
};
