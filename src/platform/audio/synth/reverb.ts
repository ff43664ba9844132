import { samplesIn, type Samples } from './samples';

export interface Room {
  /** The time that an echo takes to fall by 60 dB. */
  readonly seconds: number;
  readonly wet: number;
}

/** Seconds, chosen so that no two echoes keep step. */
const ECHOES = [0.0297, 0.0371, 0.0411, 0.0437, 0.0533, 0.0619];
const SMEARS = [0.0126, 0.0077, 0.0051];
/** How much of its brightness an echo keeps each time round. */
const BRIGHTNESS = 0.55;
/** The bass stays dry, or the room would boom. This cuts at about 200 Hz. */
const LOW_CUT = 0.04;

function addEchoes(into: Samples, dry: Samples, delay: number, room: Room): void {
  const line = new Float32Array(samplesIn(delay));
  const feedback = 10 ** ((-3 * delay) / room.seconds);
  let [at, dulled, bass] = [0, 0, 0];
  for (let i = 0; i < dry.length; i++) {
    const sample = dry[i] ?? 0;
    const echo = line[at] ?? 0;
    bass += (sample - bass) * LOW_CUT;
    dulled += (echo - dulled) * BRIGHTNESS;
    line[at] = sample - bass + dulled * feedback;
    into[i] = (into[i] ?? 0) + echo;
    if (++at === line.length) at = 0;
  }
}

function smear(samples: Samples, delay: number): void {
  const line = new Float32Array(samplesIn(delay));
  let at = 0;
  for (let i = 0; i < samples.length; i++) {
    const delayed = line[at] ?? 0;
    const fed = (samples[i] ?? 0) + delayed * 0.6;
    line[at] = fed;
    samples[i] = delayed - fed * 0.6;
    if (++at === line.length) at = 0;
  }
}

/** A Schroeder reverb, added in place. Giving each ear its own `stretch` makes the room wide. */
export function reverberate(samples: Samples, room: Room, stretch = 1): void {
  const echoes = new Float32Array(samples.length);
  for (const delay of ECHOES) addEchoes(echoes, samples, delay * stretch, room);
  for (const delay of SMEARS) smear(echoes, delay * stretch);
  const gain = room.wet / Math.sqrt(ECHOES.length);
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) + (echoes[i] ?? 0) * gain;
}
