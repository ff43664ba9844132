import { wrap } from '../../../systems/core/numbers';
import { pitchOf } from '../synth/pitch';

/** Semitones above the root: the third (or what stands in for it), the fifth, and any seventh. */
const KINDS: Readonly<Record<string, readonly [number, number, number?]>> = {
  '': [4, 7],
  m: [3, 7],
  sus: [5, 7],
  '7': [4, 7, 10],
  maj7: [4, 7, 11],
};

/**
 * What a sign means over a chord such as `F#m`: `1 3 5 8 10 12` count up the scale from its root,
 * and `c` is the whole chord, in whichever inversion lies closest above `lowest`.
 */
export function chordTones(chord: string, sign: string, lowest: number): number[] {
  const [, name = '', kind = ''] = /^([A-G][#b]?)(.*)$/.exec(chord) ?? [];
  const steps = KINDS[kind];
  if (!name || !steps) throw new Error(`"${chord}" is not a chord, such as D, F#m or A7.`);
  const [third, fifth, seventh] = steps;
  const above = (step: number): number => lowest + wrap(pitchOf(`${name}4`) + step - lowest, 12);
  if (sign === 'c') return [0, third, fifth, ...(seventh ? [seventh] : [])].map(above);
  const degrees = { 1: 0, 3: third, 5: fifth, 8: 12, 10: 12 + third, 12: 12 + fifth };
  const step = new Map(Object.entries(degrees)).get(sign);
  if (step === undefined) throw new Error(`"${sign}" is not a tone of a chord.`);
  return [above(0) + step];
}
