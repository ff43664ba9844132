import { itemAt } from '../../core/lists';
import { COMMANDS, type RunInput } from '../hero/body';

/** A command, and the run's tick when it was given. */
export interface RecordedInput {
  tick: number;
  command: RunInput;
}

/**
 * URL-safe digits. One from the first half ends a number; one from the second half means that more
 * follow.
 */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = DIGITS.length / 2;

/** Each input is one number, made of its command and the ticks since the last: about two letters. */
export function encodeInputs(inputs: readonly RecordedInput[]): string {
  let text = '';
  let lastTick = 0;
  for (const { tick, command } of inputs) {
    let value = (tick - lastTick) * COMMANDS.length + COMMANDS.indexOf(command);
    for (; value >= BASE; value = Math.floor(value / BASE)) {
      text += DIGITS.charAt(BASE + (value % BASE));
    }
    text += DIGITS.charAt(value);
    lastTick = tick;
  }
  return text;
}

/** Returns nothing if the text is not a recording. */
export function decodeInputs(text: string): RecordedInput[] | undefined {
  const inputs: RecordedInput[] = [];
  let tick = 0;
  let value = 0;
  let place = 1;
  for (const letter of text) {
    const digit = DIGITS.indexOf(letter);
    value += (digit % BASE) * place;
    if (digit < 0 || !Number.isSafeInteger(value)) return undefined;
    place *= BASE;
    if (digit >= BASE) continue;
    tick += Math.floor(value / COMMANDS.length);
    inputs.push({ tick, command: itemAt(COMMANDS, value % COMMANDS.length) });
    value = 0;
    place = 1;
  }
  return place === 1 ? inputs : undefined;
}

/** About half an hour's worth, which keeps a link within what static hosts take. A longer run goes on unrecorded. */
export const MOST_RECORDED_INPUTS = 3000;
