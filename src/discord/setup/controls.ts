import { SERVER_SWITCHES } from '../../play/index.ts';
import { flag, oneOf, optional, snowflake, wholeNumber } from '../control-fields.ts';

export const SETUP_CONTROLS = {
  toggle: { name: oneOf([...SERVER_SWITCHES, 'role']), on: flag },
  /** A menu of suggested zones, with the rest of the command that they were suggested for. */
  zone: {
    channel: optional(snowflake),
    role: optional(snowflake),
    hour: optional(wholeNumber((hour) => hour < 24)),
  },
};
