import { oneOf } from '../control-fields.ts';

export const PRIVACY_CONTROLS = { privacy: { step: oneOf(['show', 'export', 'ask', 'erase']) } };
