import { parseXml, XmlError } from '@rgrove/parse-xml';
import * as v from 'valibot';
import { LIMITS, TOO_LARGE } from '../limits';
import { MapProblem } from '../MapProblem';
import { oneLine, quote } from '../wording';
import { fromXml } from './fromXml';

export const SAVE_AGAIN = 'Save it again from Tiled.';
export const TOO_DEEP = `Groups are nested more than ${LIMITS.groupDepth} deep, which is the limit. Move layers out of the innermost.`;

const KINDS = ['map', 'tileset', 'template'] as const;
type Kind = (typeof KINDS)[number];

/** Counted before parsing, since each part costs far more memory than its few letters. */
function checkParts(text: string, opening: RegExp): void {
  let count = 0;
  while (opening.test(text)) {
    if (++count > LIMITS.parts) {
      throw new MapProblem(
        `The file has more than ${LIMITS.parts} parts, which is the limit. Set the tile layer format to CSV, and remove what is not used.`,
      );
    }
  }
}

function readXml(text: string): unknown {
  checkParts(text, /<[^/]/g);
  try {
    const { root } = parseXml(text);
    return root && fromXml(root);
  } catch (error) {
    if (error instanceof XmlError) {
      const fault = oneLine(error.message.replace(/ \(line [^]*/, ''), 80);
      throw new MapProblem(
        `The XML is cut off or damaged at line ${error.line} (${fault}). ${SAVE_AGAIN}`,
      );
    }
    // The stack ran out. Engines differ in what they throw for that.
    throw new MapProblem(TOO_DEEP);
  }
}

function readJson(text: string): unknown {
  checkParts(text, /[[{]/g);
  try {
    return JSON.parse(text);
  } catch (error) {
    // Only some engines say where.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new MapProblem(`The JSON is cut off or damaged${where}. ${SAVE_AGAIN}`);
  }
}

/** Old JSON does not say what it is, so there it is told by its fields. */
function kindOf(json: unknown): Kind | undefined {
  if (typeof json !== 'object' || json === null) return undefined;
  const stated = KINDS.find((kind) => 'type' in json && json.type === kind);
  if (stated) return stated;
  if ('layers' in json || 'orientation' in json) return 'map';
  if ('object' in json) return 'template';
  return 'tilewidth' in json || 'tiles' in json ? 'tileset' : undefined;
}

/** XML or JSON, told apart by content, as `.json` and `.xml` may hold anything. */
function parseFile(fileText: string): { kind?: Kind; json: unknown } {
  if (fileText.length > LIMITS.fileBytes) throw new MapProblem(`The file ${TOO_LARGE}`);
  const text = fileText.trimStart();
  if (text === '') throw new MapProblem(`The file is empty. ${SAVE_AGAIN}`);
  const json = text.startsWith('<') ? readXml(text) : text.startsWith('{') && readJson(text);
  return { kind: kindOf(json), json };
}

/** Holds a part of a file to its schema. `owner` names that part, as in “the layer ‘ground’”. */
export function shaped<T>(schema: v.GenericSchema<unknown, T>, json: unknown, owner: string): T {
  const result = v.safeParse(schema, json, { abortEarly: true, message: 'a set of fields' });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const fault =
    issue.input === undefined
      ? 'is missing'
      : `should be ${issue.message}, not ${oneLine(issue.received, 40)}`;
  throw new MapProblem(`In ${owner}, ${field ? quote(field) : 'an entry'} ${fault}. ${SAVE_AGAIN}`);
}

export function parseAs<T>(wanted: Kind, schema: v.GenericSchema<unknown, T>, text: string): T {
  const { kind, json } = parseFile(text);
  if (kind === wanted) return shaped(schema, json, `the ${wanted}`);
  const what = kind ? `a ${kind}, not a ${wanted}` : `not a Tiled ${wanted}`;
  throw new MapProblem(`This is ${what}. Use a ${wanted} that Tiled saved as XML or JSON.`);
}
