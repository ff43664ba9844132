import { noiseAt } from '../../../systems/core/random';
import { hertzOf } from '../synth/pitch';
import { reverberate } from '../synth/reverb';
import { mixInto, panInto, samplesIn, silence, strengthOf } from '../synth/samples';
import type { Samples, Stereo } from '../synth/samples';
import { TIMBRES, type Instrument } from '../synth/timbres';
import { renderNote } from '../synth/tone';
import { readTune, type Tune } from './score';

/** The strength of a note at level 1. It leaves room for the effects on top. */
const STRENGTH = 0.125;
/** Long enough for the last note and its echo to die. */
const TAIL_SECONDS = 3;
/** A note lets go just before the next, so that two of one pitch are heard as two. */
const HELD = 0.92;
/** Notes come a little late and a little soft, by chance, as a player's would. */
const LOOSENESS = { seconds: 0.007, level: 0.14 };
const STRUM_SECONDS = 0.011;

/** A tune has few different notes, so each is made once. All are equally strong. */
function noteMaker(): (instrument: Instrument, pitch: number, seconds: number) => Samples {
  const made = new Map<string, Samples>();
  return (instrument, pitch, seconds) => {
    const key = `${instrument} ${pitch} ${seconds}`;
    let note = made.get(key);
    if (!note) {
      const raw = renderNote(TIMBRES[instrument], hertzOf(pitch), seconds);
      note = new Float32Array(raw.length);
      mixInto(note, raw, 0, STRENGTH / strengthOf(raw));
      made.set(key, note);
    }
    return note;
  };
}

export function renderTune(tune: Tune): Stereo {
  const { notes, beats } = readTune(tune);
  const secondsABeat = 60 / tune.beatsAMinute;
  const seconds = beats * secondsABeat;
  const mix = [silence(seconds + TAIL_SECONDS), silence(seconds + TAIL_SECONDS)] as const;
  const makeNote = noteMaker();

  notes.forEach((note, index) => {
    const start = note.beat * secondsABeat + noiseAt(index, 0) * LOOSENESS.seconds;
    const level = note.level * (1 - noiseAt(index, 1) * LOOSENESS.level);
    note.pitches.forEach((pitch, string) => {
      const samples = makeNote(note.instrument, pitch, note.beats * secondsABeat * HELD);
      panInto(mix, samples, samplesIn(start + string * STRUM_SECONDS), level, note.pan);
    });
  });

  const finish = (channel: Samples, stretch: number): Samples => {
    reverberate(channel, tune.room, stretch);
    if (tune.isSting) return channel;
    // What rings past the end is heard over the start, so the loop has no seam.
    const loop = channel.subarray(0, samplesIn(seconds));
    mixInto(loop, channel.subarray(loop.length), 0, 1);
    return loop;
  };
  return [finish(mix[0], 1), finish(mix[1], 1.07)];
}
