import { hashText } from '../../core/random';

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
}

const FORM =
  /^((\d{1,6})\.(\d{1,15})\.(\d{1,15})\.([\w-]*)(?:\.(?!slow\.)([\w-]{1,200}))?(\.slow)?)\.([0-9a-z]+)$/;
const FEWEST_PARTS = 5;
const MOST_PARTS = 7;

function checksum(seed: string, body: string): string {
  return hashText(`${seed}.${body}`).toString(36);
}

/** `rules.points.metres.inputs[.kit][.slow].checksum`. Later rules must keep this form, so that any link opens. */
export function writeChallenge(record: RunRecord): string {
  const { seed, rules, points, metres, inputs, kit, slowed } = record;
  const body = `${rules}.${points}.${metres}.${inputs}${kit ? `.${kit}` : ''}${slowed ? '.slow' : ''}`;
  return `${body}.${checksum(seed, body)}`;
}

/** Returns nothing if the checksum fails, as when the text or its seed was cut short or changed. */
export function readChallenge(seed: string, text: string): RunRecord | undefined {
  const [, body = '', rules, points, metres, inputs = '', kit, slow, check] = FORM.exec(text) ?? [];
  if (check !== checksum(seed, body)) return undefined;
  return {
    seed,
    rules: Number(rules),
    points: Number(points),
    metres: Number(metres),
    inputs,
    kit,
    slowed: slow ? true : undefined,
  };
}

/** Finds a valid challenge for this seed at the start of a text, ignoring whatever follows it. */
export function leadingChallenge(seed: string, text: string): string | undefined {
  const parts = text.split('.', MOST_PARTS);
  for (let count = FEWEST_PARTS; count <= parts.length; count++) {
    const body = parts.slice(0, count - 1).join('.');
    const whole = `${body}.${checksum(seed, body)}`;
    if (text.startsWith(whole)) return whole;
  }
  return undefined;
}
