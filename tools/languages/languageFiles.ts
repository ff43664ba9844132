import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import { flatten, type Catalogue } from '../../src/locales/catalogue';
import { ENGLISH } from '../../src/locales/en';
import {
  fontFileOf,
  fontsOf,
  LANGUAGE_CODES,
  LANGUAGES,
  wordsFileOf,
  type Language,
} from '../../src/locales/languages';
import { filesIn } from '../build/siteFiles';
import { catalogueFaults } from './catalogueFaults';

export const TRANSLATIONS = LANGUAGE_CODES.filter((code) => code !== 'en');

/** A language's folder holds its groups of messages, in as many JSON files as is handy. */
export function readCatalogue(code: Language): Catalogue {
  if (code === 'en') return ENGLISH;
  const folder = `src/locales/${code}`;
  const parts = filesIn(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')) as Catalogue);
  return Object.assign({}, ...parts) as Catalogue;
}

export function translationFaults(): string[] {
  return LANGUAGE_CODES.flatMap((code) =>
    catalogueFaults(ENGLISH, readCatalogue(code), LANGUAGES[code].locale).map(
      (fault) => `src/locales/${code}: ${fault}`,
    ),
  );
}

/** What the browser writes by itself: months, weekdays, and the joints of lists. */
function browserWords(locale: string): string {
  const days = Array.from({ length: 366 }, (_, day) => Date.UTC(2024, 0, day + 1, day % 24));
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'full', timeStyle: 'short' });
  const lists = (['conjunction', 'disjunction'] as const).map((type) =>
    new Intl.ListFormat(locale, { type }).format(['1', '2', '3']),
  );
  const names = new Intl.DisplayNames(locale, { type: 'language' });
  return [
    ...days.map((day) => dates.format(day)),
    ...lists,
    ...LANGUAGE_CODES.map((code) => names.of(code)),
  ].join('');
}

/** The letters that a language's fonts are cut down to. Latin ones come from the game's own. */
export function lettersOf(code: Language): string {
  const { name, locale } = LANGUAGES[code];
  const messages = flatten(readCatalogue(code)).map(([, message]) => message);
  const letters = new Set([name, browserWords(locale), ...messages].join(''));
  return [...letters].filter((letter) => letter > '\u00ff').join('');
}

/** The path of each file that a language adds to the site, and how it is made. */
export function languageFiles(): Map<string, () => Promise<Uint8Array>> {
  const { resolve } = createRequire(`${process.cwd()}/`);
  return new Map(
    TRANSLATIONS.flatMap((code): [string, () => Promise<Uint8Array>][] => [
      [wordsFileOf(code), () => Promise.resolve(Buffer.from(JSON.stringify(readCatalogue(code))))],
      ...fontsOf(code).map(([role, source]): [string, () => Promise<Uint8Array>] => [
        fontFileOf(code, role),
        () =>
          subsetFont(readFileSync(resolve(source)), ` ${lettersOf(code)}`, {
            targetFormat: 'woff2',
          }),
      ]),
    ]),
  );
}

const escapeHtml = (text: string): string =>
  text.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Fills each `<!--boot:NAME-->` with that message in every language, as the page must say it with no code. */
export function withBootWords(html: string): string {
  return html.replace(/<!--boot:(\w+)-->/g, (_, name: string) =>
    LANGUAGE_CODES.map((code) => {
      const messages = new Map(flatten(readCatalogue(code)));
      const words = (id: string): string => escapeHtml(messages.get(id) ?? '');
      const retry = name === 'noScript' ? '' : ` <a href="">${words('retry')}</a>`;
      return `<span lang="${code}" dir="auto">${words(`boot.${name}`)}${retry}</span>`;
    }).join(''),
  );
}
