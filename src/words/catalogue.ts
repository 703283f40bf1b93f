import type { Translation } from './compile.ts';
import type { en } from './en.ts';

/** Every message of the English catalogue and no other. The compiler names any that is missing or extra. */
export type Catalogue = Translation<typeof en>;
