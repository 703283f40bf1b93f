import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fr } from './fr.ts';
import { pl } from './pl.ts';
import { pt } from './pt.ts';
import { ru } from './ru.ts';
import { tr } from './tr.ts';

/**
 * Each language's catalogue, and Discord's locales for it. The first of these also gives its plurals, numbers,
 * lists and dates.
 */
export const CATALOGUES = {
  en: { catalogue: en, locales: ['en-GB', 'en-US'] },
  es: { catalogue: es, locales: ['es-ES', 'es-419'] },
  pt: { catalogue: pt, locales: ['pt-BR'] },
  fr: { catalogue: fr, locales: ['fr'] },
  de: { catalogue: de, locales: ['de'] },
  ru: { catalogue: ru, locales: ['ru'] },
  pl: { catalogue: pl, locales: ['pl'] },
  tr: { catalogue: tr, locales: ['tr'] },
} as const;
