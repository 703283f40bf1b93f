import type { Words } from '../words/index.ts';

/** The words that pictures show, in the viewer's language. The renderer has none of its own. */
export type Labels = Pick<Words, 'language' | 'picture' | 'games' | 'date'>;

/** By the language's own rules: a Turkish i keeps its dot. */
export const inCapitals = (text: string, { language }: Labels): string => text.toLocaleUpperCase(language);
