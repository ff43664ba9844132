import { parseXml, XmlError } from '@rgrove/parse-xml';
import * as v from 'valibot';
import { LIMITS } from '../limits';
import { MapProblem } from '../MapProblem';
import { FIELD_TYPES, type FileKind, type FilePart } from '../problemCodes';
import { fromXml } from './fromXml';

const KINDS = ['map', 'tileset', 'template'] as const;

/** Counted before parsing, since each part costs far more memory than its few letters. */
function checkParts(text: string, opening: RegExp): void {
  let count = 0;
  while (opening.test(text)) {
    if (++count > LIMITS.parts) throw new MapProblem({ code: 'tooManyParts' });
  }
}

function readXml(text: string): unknown {
  checkParts(text, /<[^/]/g);
  try {
    const { root } = parseXml(text);
    return root && fromXml(root);
  } catch (error) {
    if (error instanceof XmlError) {
      const detail = error.message.replace(/ \(line [^]*/, '');
      throw new MapProblem({ code: 'badXml', line: error.line, detail });
    }
    // The stack ran out. Engines differ in what they throw for that.
    throw new MapProblem({ code: 'groupsTooDeep' });
  }
}

function readJson(text: string): unknown {
  checkParts(text, /[[{]/g);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only some engines say where.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const line = position ? text.slice(0, Number(position)).split('\n').length : undefined;
    throw new MapProblem({ code: 'badJson', line });
  }
}

/** Old JSON does not say what it is, so there it is told by its fields. */
function kindOf(json: unknown): FileKind | undefined {
  if (typeof json !== 'object' || json === null) return undefined;
  const stated = KINDS.find((kind) => 'type' in json && json.type === kind);
  if (stated) return stated;
  if ('layers' in json || 'orientation' in json) return 'map';
  if ('object' in json) return 'template';
  return 'tilewidth' in json || 'tiles' in json ? 'tileset' : undefined;
}

/** XML or JSON, told apart by content, as `.json` and `.xml` may hold anything. */
function parseFile(fileText: string): { kind?: FileKind; json: unknown } {
  if (fileText.length > LIMITS.fileBytes) throw new MapProblem({ code: 'fileTooLarge' });
  const text = fileText.trimStart();
  if (text === '') throw new MapProblem({ code: 'fileEmpty' });
  const json = text.startsWith('<') ? readXml(text) : text.startsWith('{') && readJson(text);
  return { kind: kindOf(json), json };
}

/** Holds a part of a file to its schema. A schema's message is the `FieldType` that it wants. */
export function shaped<T>(schema: v.GenericSchema<unknown, T>, json: unknown, part: FilePart): T {
  const result = v.safeParse(schema, json, { abortEarly: true, message: 'fields' });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? undefined;
  if (issue.input === undefined) throw new MapProblem({ code: 'missingField', part, field });
  const wanted = FIELD_TYPES.find((type) => type === issue.message) ?? 'fields';
  throw new MapProblem({ code: 'badField', part, field, wanted, found: issue.received });
}

export function parseAs<T>(wanted: FileKind, schema: v.GenericSchema<unknown, T>, text: string): T {
  const { kind, json } = parseFile(text);
  if (kind === wanted) return shaped(schema, json, { kind });
  throw new MapProblem({ code: 'wrongFileKind', wanted, found: kind });
}
