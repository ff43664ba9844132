import { afterEach, describe, expect, test } from 'vitest';
import { flatten } from '../src/locales/catalogue';
import { ENGLISH } from '../src/locales/en';
import { dayName, number } from '../src/locales/format';
import { languageAmong } from '../src/locales/languages';
import { speak, TEXT } from '../src/locales/text';
import { ALL_GOALS } from '../src/systems/progress/goals';
import { ACTION_KINDS } from '../src/systems/tactics/content/actions';
import { BOON_IDS } from '../src/systems/tactics/content/effects/boons';
import { actionDetail, boonDetail, thingDetail } from '../src/ui/wording/almanac';
import { goalWords } from '../src/ui/wording/progress';
import { catalogueFaults } from '../tools/languages/catalogueFaults';
import { readCatalogue, translationFaults, TRANSLATIONS } from '../tools/languages/languageFiles';

afterEach(() => speak('en', ENGLISH));

test('every translation has the keys and parameters of the English', () => {
  expect(translationFaults()).toEqual([]);
});

test.each([
  ['{count} foes', undefined, 'a is missing.'],
  ['{count} foes', 'enemigos', 'a lacks {count}.'],
  ['Foes', '{count} enemigos', 'a has {count}, which the game does not give it.'],
  ['{count} foes', '{count, plural, other {# enemigos}}', 'a lacks the “one” form of {count}.'],
  ['{count} foes', '{count enemigos', expect.stringContaining('a is not an ICU message')],
  [
    '{won, select, true {Won} other {Lost}}',
    '{won, select, si {Sí} other {No}}',
    'a has the case “si”, which {won} never is.',
  ],
])('the check of “%s” against “%s” names the fault', (english, spanish, fault) => {
  expect(catalogueFaults({ a: english }, spanish ? { a: spanish } : {}, 'es')).toEqual([fault]);
});

test.each([
  [['es-MX', 'en'], 'es'],
  [['fr', 'zh_CN'], 'zh'],
  [['AR-eg'], 'ar'],
  [['constructor'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, code) => {
  expect(languageAmong(tags)).toBe(code);
});

describe.each(TRANSLATIONS)('%s', (code) => {
  test('has no sentence left in English', () => {
    const english = new Map(flatten(ENGLISH));
    const untouched = flatten(readCatalogue(code)).filter(
      ([id, message]) =>
        message === english.get(id) && /[a-z]{3,} [a-z]{2,}/i.test(message.replace(/\{.*\}/, '')),
    );
    expect(untouched).toEqual([]);
  });

  test('words every boon, thing and ability with its figures in', () => {
    speak(code, readCatalogue(code));
    const lines = [
      ...BOON_IDS.map((boon) => boonDetail(boon)),
      ...Object.keys(TEXT.tactics.things).map((kind) => thingDetail(kind)),
      ...ACTION_KINDS.map((kind) => actionDetail(kind)),
      ...ALL_GOALS.map(goalWords),
    ];
    expect(lines.filter((line) => /[{}]|NaN|undefined/.test(line))).toEqual([]);
  });
});

test('a word follows the language, wherever its group was kept', () => {
  const words = TEXT.settings;
  speak('es', readCatalogue('es'));
  expect([words.title, number(12_345)]).toEqual(['Ajustes', '12.345']);
});

test('a name keeps its own direction inside an Arabic sentence', () => {
  speak('ar', readCatalogue('ar'));
  expect(TEXT.expedition.roadTo({ name: 'Isle 2!' })).toContain('\u2066Isle 2!\u2069');
});

test('an Arabic date in figures reads from the right', () => {
  speak('ar', readCatalogue('ar'));
  const day = dayName('2026-01-02');
  expect(TEXT.expedition.roadTo({ name: day })).toContain(`\u2067${day}\u2069`);
});
