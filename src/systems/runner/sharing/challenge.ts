import { fromLinkText, toLinkText } from '../../core/linkText';
import { hashText } from '../../core/random';
import { tidyName } from './playerName';

/** A finished run, as it is kept and sent. */
export interface RunRecord {
  seed: string;
  /** The content version that it was run on. */
  rules: number;
  points: number;
  metres: number;
  /** From `encodeInputs`. */
  inputs: string;
  /** From `encodeKit`. Only a run with upgrades or a perk has one. */
  kit?: string;
  /** Some of it was run with the "slower runner" setting on. */
  slowed?: true;
  /** Whose it is, if they gave a name. */
  name?: string;
}

const FORM =
  /^((\d{1,6})\.(\d{1,15})\.(\d{1,15})\.([\w-]*)(?:\.(?!slow\.|by-)([\w-]{1,200}))?(\.slow)?(?:\.by-([\w-]{1,200}))?)\.([0-9a-z]+)$/;
const FEWEST_PARTS = 5;
const MOST_PARTS = 8;

/** A link carries this many runs at most. */
export const MOST_RIVALS = 3;

function nameIn(text: string): string | undefined {
  try {
    return tidyName(new TextDecoder().decode(fromLinkText(text)));
  } catch {
    return undefined;
  }
}

function checksum(seed: string, body: string): string {
  return hashText(`${seed}.${body}`).toString(36);
}

/** `rules.points.metres.inputs[.kit][.slow][.by-name].checksum`. Later rules must keep this form, so that any link opens. */
export function writeChallenge(record: RunRecord): string {
  const { seed, rules, points, metres, inputs, kit, slowed, name } = record;
  const by = name ? `.by-${toLinkText(new TextEncoder().encode(name))}` : '';
  const body = `${rules}.${points}.${metres}.${inputs}${kit ? `.${kit}` : ''}${slowed ? '.slow' : ''}${by}`;
  return `${body}.${checksum(seed, body)}`;
}

/** Returns nothing if the checksum fails, as when the text or its seed was cut short or changed. */
export function readChallenge(seed: string, text: string): RunRecord | undefined {
  const [, body = '', rules, points, metres, inputs = '', kit, slow, by, check] =
    FORM.exec(text) ?? [];
  if (check !== checksum(seed, body)) return undefined;
  return {
    seed,
    rules: Number(rules),
    points: Number(points),
    metres: Number(metres),
    inputs,
    kit,
    slowed: slow ? true : undefined,
    ...(by && { name: nameIn(by) }),
  };
}

/** Finds a valid challenge for this seed at the start of a text, ignoring whatever follows it. */
function leadingChallenge(seed: string, text: string): string | undefined {
  const parts = text.split('.', MOST_PARTS);
  for (let count = FEWEST_PARTS; count <= parts.length; count++) {
    const body = parts.slice(0, count - 1).join('.');
    const whole = `${body}.${checksum(seed, body)}`;
    if (text.startsWith(whole)) return whole;
  }
  return undefined;
}

/** Several are joined by hyphens. */
export function writeChallenges(records: readonly RunRecord[]): string {
  return records.map(writeChallenge).join('-');
}

/** The valid challenges for this seed with which a text begins. */
export function leadingChallenges(seed: string, text: string): RunRecord[] {
  const records: RunRecord[] = [];
  for (let rest = text; records.length < MOST_RIVALS;) {
    const whole = leadingChallenge(seed, rest);
    const record = whole && readChallenge(seed, whole);
    if (!whole || !record) break;
    records.push(record);
    rest = rest.slice(whole.length + 1);
  }
  return records;
}
