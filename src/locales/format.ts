// Numbers, dates and lists, as the language in use writes them.
import { computed } from '@preact/signals';
import { LANGUAGES, type Language } from './languages';
import { language, TEXT } from './text';

const localeInUse = (): string => LANGUAGES[language.value].locale;
const numbers = computed(() => new Intl.NumberFormat(localeInUse(), { maximumFractionDigits: 1 }));

/** Whole, and grouped. */
export function number(value: number): string {
  return numbers.value.format(Math.floor(value));
}

export function megabytes(bytes: number): string {
  return TEXT.format.megabytes({ amount: numbers.value.format(Math.max(0.1, bytes / 1e6)) });
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(localeInUse(), {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
}

/** For a UTC day written as `2026-12-31`, which is the same day wherever it is read. */
export function dayName(
  day: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  const date = new Date(day);
  return Number.isNaN(date.getTime())
    ? day
    : date.toLocaleDateString(localeInUse(), { ...style, timeZone: 'UTC' });
}

export function allOf(names: readonly string[]): string {
  return new Intl.ListFormat(localeInUse()).format(names);
}

export function anyOf(names: readonly string[]): string {
  return new Intl.ListFormat(localeInUse(), { type: 'disjunction' }).format(names);
}

/** What is false or missing is left out. */
export type Phrase = string | false | undefined;

export function withCommas(phrases: readonly Phrase[]): string {
  return phrases.filter(Boolean).join(TEXT.format.comma);
}

/** For sentences that have their own stops. */
export function paragraph(phrases: readonly Phrase[]): string {
  return phrases.flatMap((phrase) => (phrase ? capitalised(phrase) : [])).join(TEXT.format.space);
}

/** Gives each phrase a stop if it has none. */
export function sentences(phrases: readonly Phrase[]): string {
  return paragraph(
    phrases.map(
      (phrase) =>
        phrase &&
        (/\p{Sentence_Terminal}\p{Cf}*$/u.test(phrase) ? phrase : phrase + TEXT.format.fullStop),
    ),
  );
}

/** For a sentence that may begin with a name from the middle of one, such as “the knight”. */
export function capitalised(sentence: string): string {
  return sentence.replace(/(?<=^[¿¡]?)\p{L}/u, (letter) => letter.toLocaleUpperCase(localeInUse()));
}

export function counted(name: string, count: number): string {
  return count > 1 ? TEXT.format.times({ name, count }) : name;
}

/** Each name once, with how many there are of it. */
export function countEach(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) =>
    counted(name, names.filter((other) => other === name).length),
  );
}

export function languageName(code: Language): string {
  return capitalised(new Intl.DisplayNames(localeInUse(), { type: 'language' }).of(code) ?? code);
}
