import { compileMessageOrThrow, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { flatten, type Catalogue } from '../../src/locales/catalogue';

interface Parameter {
  readonly name: string;
  readonly type?: string;
  /** The branches of a plural or a select. */
  readonly cases: readonly string[];
}

/** Between them these take every plural form that a count in the game can. */
const SAMPLE_COUNTS = [1, 2, 3, 11, 100];

function parametersIn(message: CompiledMessage): Parameter[] {
  if (typeof message === 'string') return [];
  return message.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, format] = token;
    const branches = Object.entries((typeof format === 'object' && format) || {}).filter(
      ([key]) => key !== 'offset',
    );
    return [
      { name, type, cases: branches.map(([key]) => key) },
      ...branches.flatMap(([, branch]) => parametersIn(branch as CompiledMessage)),
    ];
  });
}

function missingForms({ type, cases }: Parameter, locale: string): string[] {
  // With only `=0` and `other`, it picks between wordings and inflects nothing.
  const isSwitch = cases.length > 1 && cases.every((key) => key === 'other' || key === '0');
  if (type !== 'plural' || isSwitch) return [];
  const rules = new Intl.PluralRules(locale);
  const needed = SAMPLE_COUNTS.filter((count) => !cases.includes(String(count)));
  return [...new Set([...needed.map((count) => rules.select(count)), 'other'])].filter(
    (form) => !cases.includes(form),
  );
}

function messageFaults(source: string, message: string, locale: string): string[] {
  let found: Parameter[];
  try {
    found = parametersIn(compileMessageOrThrow(message));
  } catch (error) {
    return [`is not an ICU message (${String(error).split('\n')[0]})`];
  }
  const wanted = parametersIn(compileMessageOrThrow(source));
  const namesOnlyIn = (some: Parameter[], others: Parameter[]): string[] => [
    ...new Set(some.map(({ name }) => name).filter((name) => !others.some((o) => o.name === name))),
  ];
  const choicesOf = (name: string): string[] =>
    wanted.flatMap((each) => (each.name === name && each.type === 'select' ? each.cases : []));
  return [
    ...namesOnlyIn(wanted, found).map((name) => `lacks {${name}}`),
    ...namesOnlyIn(found, wanted).map((name) => `has {${name}}, which the game does not give it`),
    ...found.flatMap((each) =>
      missingForms(each, locale).map((form) => `lacks the “${form}” form of {${each.name}}`),
    ),
    ...found.flatMap(({ name, type, cases }) =>
      (type === 'select' ? cases : [])
        .filter((key) => !choicesOf(name).includes(key))
        .map((key) => `has the case “${key}”, which {${name}} never is`),
    ),
  ];
}

/** How a translation differs from the English in its keys and parameters, a line for each fault. */
export function catalogueFaults(english: Catalogue, other: Catalogue, locale: string): string[] {
  const [sources, messages] = [new Map(flatten(english)), new Map(flatten(other))];
  return [
    ...[...sources].flatMap(([id, source]) => {
      const message = messages.get(id);
      const faults =
        message === undefined ? ['is missing'] : messageFaults(source, message, locale);
      return faults.map((fault) => `${id} ${fault}.`);
    }),
    ...[...messages.keys()].filter((id) => !sources.has(id)).map((id) => `${id} is not a key.`),
  ];
}
