import type { MessageValues } from '../../locales/catalogue';
import { anyOf, capitalised } from '../../locales/format';
import { say, TEXT, wordFor } from '../../locales/text';
import { LIMITS } from '../../systems/maps/limits';
import type {
  Extent,
  FilePart,
  ObjectPlace,
  Problem,
  ProblemCode,
  TilePlace,
} from '../../systems/maps/problemCodes';
import { excerpt, oneLine } from '../../systems/maps/wording';

const LONGEST_FILE_NAME = 80;
const MEGABYTE = 1024 * 1024;

const words = TEXT.mapParts;

/** Every parameter that any problem has. */
type Facts = Partial<ObjectPlace & Omit<TilePlace, 'cell'> & Extent> & {
  readonly code: ProblemCode;
  readonly other?: ObjectPlace;
  readonly part?: FilePart;
  readonly field?: string;
  readonly wanted?: string;
  readonly found?: string;
  readonly value?: string | number;
  readonly path?: string;
  readonly detail?: string;
  readonly line?: number;
  readonly allowed?: readonly string[];
  readonly bosses?: readonly string[];
  readonly size?: readonly number[];
};

function objectWords({ cell, object: { kind, name, id, layer } }: ObjectPlace): string {
  const named = [
    kind ?? words.anObject,
    name !== undefined && TEXT.format.quoted({ text: excerpt(name) }),
  ];
  return words.object({
    name: named.filter(Boolean).join(' '),
    ...cell,
    id: id ?? 0,
    layer: excerpt(layer),
  });
}

function fieldWords(part: FilePart, field?: string): string {
  const entry = field ? TEXT.format.quoted({ text: excerpt(field) }) : words.anEntry;
  if (part.kind !== 'layer') return words.inFile({ file: words.files[part.kind], entry });
  return part.name === undefined
    ? words.inSomeLayer({ entry })
    : words.inLayer({ layer: excerpt(part.name), entry });
}

/** A problem's parameters in words, beside the limits. */
function valuesOf(facts: Facts): MessageValues {
  const {
    code,
    cell = { x: 0, y: 0 },
    object,
    other,
    part,
    count = 1,
    wanted = '',
    found = '',
    value,
  } = facts;
  const layer = excerpt(facts.layer ?? '');
  const named = code === 'wrongFileKind' ? words.files : words.fieldTypes;
  return {
    ...LIMITS,
    ...(facts as object),
    ...cell,
    layer,
    fileMegabytes: LIMITS.fileBytes / MEGABYTE,
    givenMegabytes: LIMITS.givenBytes / MEGABYTE,
    object: object ? objectWords({ cell, object }) : '',
    other: other ? objectWords(other) : '',
    tile: words.tile({ layer, ...cell, others: count - 1 }),
    extent:
      facts.layer === undefined
        ? words.wholeMap
        : (facts.isCropped ? words.paintedPart : words.layer)({ layer }),
    field: part ? fieldWords(part, facts.field) : '',
    wanted: wordFor(named, wanted) ?? wanted,
    found: (code === 'wrongFileKind' && wordFor(named, found)) || oneLine(found, 40),
    hasFound: found !== '',
    value: excerpt(String(value ?? '')),
    hasValue: value !== undefined,
    path: excerpt(facts.path ?? ''),
    detail: oneLine(facts.detail ?? '', 80),
    line: facts.line ?? 0,
    allowed: anyOf(facts.allowed ?? []),
    bosses: anyOf(facts.bosses ?? []),
    size: facts.size?.join('×') ?? '',
  };
}

/** What is wrong and how to mend it, after the name of the file. */
export function describeProblem(problem: Problem): string {
  const message = TEXT.mapProblems[problem.code] as string | ((values: MessageValues) => string);
  const value = capitalised(say(message, valuesOf(problem)));
  return problem.file === undefined
    ? value
    : TEXT.format.labelled({ label: oneLine(problem.file, LONGEST_FILE_NAME), value });
}
