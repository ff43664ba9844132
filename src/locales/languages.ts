import { keysOf } from '../systems/core/lists';

export type FontRole = 'display' | 'text';

interface LanguageDef {
  /** In itself, so that whoever is lost in another can find it. */
  readonly name: string;
  /** For plurals, numbers, lists and dates. */
  readonly locale: string;
  readonly direction: 'ltr' | 'rtl';
  /** For a script that the Latin fonts lack: a font file from npm. With no `text`, `display` serves for both. */
  readonly fonts?: Readonly<Partial<Record<FontRole, string>>>;
}

export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB', direction: 'ltr' },
  es: { name: 'Español', locale: 'es', direction: 'ltr' },
  zh: {
    name: '简体中文',
    locale: 'zh-Hans',
    direction: 'ltr',
    fonts: { display: '@expo-google-fonts/zcool-kuaile/400Regular/ZCOOLKuaiLe_400Regular.ttf' },
  },
  // The digits are those on the board's labels, which much of the Arab world uses too.
  ar: {
    name: 'العربية',
    locale: 'ar-u-nu-latn',
    direction: 'rtl',
    fonts: {
      display: '@expo-google-fonts/baloo-bhaijaan-2/800ExtraBold/BalooBhaijaan2_800ExtraBold.ttf',
      text: '@expo-google-fonts/baloo-bhaijaan-2/500Medium/BalooBhaijaan2_500Medium.ttf',
    },
  },
} as const satisfies Record<string, LanguageDef>;

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = keysOf(LANGUAGES);

export function fontsOf(code: Language): [role: FontRole, source: string][] {
  const { fonts = {} }: LanguageDef = LANGUAGES[code];
  return Object.entries(fonts) as [FontRole, string][];
}

/** Each language but English is fetched when chosen. The build makes these files, by these names. */
const LANGUAGE_FOLDER = 'languages/';
export const wordsFileOf = (code: Language): string => `${LANGUAGE_FOLDER}${code}.json`;
export const fontFileOf = (code: Language, role: FontRole): string =>
  `${LANGUAGE_FOLDER}${code}-${role}.woff2`;

/** The first of some tags, such as `es-MX` or `zh_CN`, that the game speaks. Failing that, English. */
export function languageAmong(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.flatMap((code) => LANGUAGE_CODES.filter((known) => known === code))[0] ?? 'en';
}
