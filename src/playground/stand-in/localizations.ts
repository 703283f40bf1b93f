export type Localizations = Readonly<Partial<Record<string, string>>> | null | undefined;

const FALLBACKS: Localizations = { 'es-419': 'es-ES', 'en-US': 'en-GB', 'en-GB': 'en-US' };

/** The text that Discord's app shows someone in this locale. */
export function localized(text: string, localizations: Localizations, locale: string): string {
  return localizations?.[locale] ?? localizations?.[FALLBACKS?.[locale] ?? ''] ?? text;
}

/** Discord does not keep a translation that equals the default. */
export function withoutRepeatsOf(text: string, localizations: Localizations): Localizations {
  const kept = Object.entries(localizations ?? {}).filter(([, translation]) => translation !== text);
  return kept.length > 0 ? Object.fromEntries(kept) : null;
}

export function longestOf(text: string, localizations: Localizations): number {
  return Math.max(text.length, ...Object.values(localizations ?? {}).map((each = '') => each.length));
}
