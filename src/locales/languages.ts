import { keysOf } from '../systems/core/lists';

interface LanguageDef {
  /** In itself, so that whoever is lost in another can find it. */
  readonly name: string;
  /** For plurals, numbers, lists and dates. */
  readonly locale: string;
  readonly direction: 'ltr' | 'rtl';
}

export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB', direction: 'ltr' },
  es: { name: 'Español', locale: 'es', direction: 'ltr' },
  zh: { name: '简体中文', locale: 'zh-Hans', direction: 'ltr' },
  // The digits are those on the board's labels, which much of the Arab world uses too.
  ar: { name: 'العربية', locale: 'ar-u-nu-latn', direction: 'rtl' },
} as const satisfies Record<string, LanguageDef>;

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = keysOf(LANGUAGES);

/** English with every letter swapped, so that a test can see what is in no catalogue. */
export const PSEUDO_LANGUAGE = 'qps';

/** The first of some tags, such as `es-MX` or `zh_CN`, that the game speaks. Failing that, English. */
export function languageAmong(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.flatMap((code) => LANGUAGE_CODES.filter((known) => known === code))[0] ?? 'en';
}
