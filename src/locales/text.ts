import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { computed, signal } from '@preact/signals';
import { flatten, type Catalogue, type MessageValues, type Wording } from './catalogue';
import { ENGLISH } from './en';
import { LANGUAGES, type Language } from './languages';

/** Reading any word reads this, so whatever shows one is drawn again when the language changes. */
const current = signal(speaking('en', ENGLISH));
export const language = computed(() => current.value.code);

interface Speaking {
  readonly code: Language;
  readonly messages: ReadonlyMap<string, string>;
  readonly format: (id: string, values: MessageValues) => string;
}

/** Unicode's marks round a run of text that keeps its own direction. */
const ISOLATE = { leftToRight: '\u2066', rightToLeft: '\u2067', end: '\u2069' };
/** A date in figures has no letters, only right-to-left marks. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\u200f]/u;

/** Keeps a text from turning the words around it, or being turned by them. */
function isolated(text: string): string {
  return ISOLATE[RIGHT_TO_LEFT.test(text) ? 'rightToLeft' : 'leftToRight'] + text + ISOLATE.end;
}

function speaking(code: Language, catalogue: Catalogue): Speaking {
  const { locale, direction } = LANGUAGES[code];
  const messages = new Map(flatten(catalogue));
  const i18n = setupI18n({ locale: code, locales: [locale], messages: { [code]: {} } });
  let lists: Intl.ListFormat | undefined;

  function format(id: string, values: MessageValues): string {
    const message = messages.get(id) ?? id;
    // Each is compiled when first needed, as most never are.
    if (!(id in i18n.messages)) i18n.load(code, { [id]: compileMessage(message) });
    const prepared = Object.entries(values).map(([name, value]) => {
      if (typeof value === 'number') return [name, Math.floor(value)];
      const text = Array.isArray(value)
        ? (lists ??= new Intl.ListFormat(locale)).format(value as string[])
        : String(value);
      const isIsolated = direction === 'rtl' && !message.includes(`{${name}, select`);
      return [name, isIsolated ? isolated(text) : text];
    });
    const text = i18n._(id, Object.fromEntries(prepared) as Record<string, unknown>);
    // The whole too: a chart does not mirror, and a bare “+2” would have its sign put behind it.
    return direction === 'rtl' ? isolated(text) : text;
  }

  return { code, messages, format };
}

export function speak(code: Language, catalogue: Catalogue): void {
  current.value = speaking(code, catalogue);
}

function wordingOf(group: Catalogue, prefix = ''): object {
  const wording = {};
  for (const [name, entry] of Object.entries(group)) {
    const id = prefix + name;
    const property: PropertyDescriptor =
      typeof entry !== 'string'
        ? { value: wordingOf(entry, `${id}.`) }
        : entry.includes('{')
          ? { value: (values: MessageValues) => current.value.format(id, values) }
          : { get: () => current.value.messages.get(id) ?? entry };
    Object.defineProperty(wording, name, { ...property, enumerable: true });
  }
  return wording;
}

/** Every word, in the language in use. A group may be kept in a constant, but a word must be read when it is shown. */
export const TEXT = wordingOf(ENGLISH) as Wording<typeof ENGLISH>;

/** For one of a table of messages, of which only some have parameters. */
export function say<Values>(
  message: string | ((values: Values) => string),
  values: Values,
): string {
  return typeof message === 'string' ? message : message(values);
}

/** A table's word for a key that came from outside, and so may not be in it. */
export function wordFor(
  table: Readonly<Record<string, string>>,
  key: string | undefined,
): string | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}
