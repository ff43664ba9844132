// npm run sound: renders every tune and effect into out/sound/, and checks peaks, loudness and seams.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { SFX, type SfxName } from '../../src/platform/audio/sfx';
import { renderSfx } from '../../src/platform/audio/sfx/renderSfx';
import { renderTune } from '../../src/platform/audio/music/renderTune';
import { TUNES, type TuneName } from '../../src/platform/audio/music/tunes';
import { SAMPLE_RATE, type Samples } from '../../src/platform/audio/synth/samples';
import { keysOf } from '../../src/systems/core/lists';
import { loudnessOf, peakDecibels, seamOf } from './meters';
import { perform, rehearseRun, rehearseSiege, type Script } from './rehearsals';
import { wavOf } from './wav';

type Limits = readonly [least: number, most: number];

const FOLDER = 'out/sound';
const LIMITS = {
  tune: { peak: [-15, -4], loudness: [-23, -17] },
  loop: { seconds: [60, 100], seam: [0, 1] },
  effect: { peak: [-26, -4], seconds: [0.03, 3.5], edge: [0, 0.002] },
  mix: { peak: [-10, 0], loudness: [-22, -14] },
} as const;

const faults: string[] = [];
const hasSox = !spawnSync('sox', ['--version']).error;

/** Notes each figure that is outside its limits, and rounds them all for a table. */
function judge<Key extends string>(
  name: string,
  limits: Readonly<Record<Key, Limits>>,
  figures: Record<Key, number>,
): Record<string, number> {
  for (const key of keysOf(limits)) {
    const [least, most] = limits[key];
    if (!(figures[key] >= least && figures[key] <= most))
      faults.push(
        `${name}: ${key} is ${figures[key].toPrecision(3)}, outside ${least} to ${most}.`,
      );
  }
  return Object.fromEntries(keysOf(limits).map((key) => [key, Number(figures[key].toFixed(2))]));
}

function levelsOf(channels: readonly Samples[]): { peak: number; loudness: number } {
  return { peak: peakDecibels(channels), loudness: loudnessOf(channels) };
}

function cpuMs(): number {
  return Math.round(process.cpuUsage().user / 1000);
}

function keep(name: string, channels: readonly Samples[], isDrawn = hasSox): void {
  const file = `${FOLDER}/${name}`;
  writeFileSync(`${file}.wav`, wavOf(channels));
  const picture = ['remix', '-', 'spectrogram', '-x', '1400', '-z', '80', '-t', name];
  if (isDrawn) spawnSync('sox', [`${file}.wav`, '-n', ...picture, '-o', `${file}.png`]);
}

function checkTune(name: TuneName): object {
  const began = cpuMs();
  const channels = renderTune(TUNES[name]);
  const renderMs = cpuMs() - began;
  keep(name, channels);
  const seconds = channels[0].length / SAMPLE_RATE;
  const loop = TUNES[name].isSting
    ? {}
    : judge(name, LIMITS.loop, { seconds, seam: Math.max(...channels.map(seamOf)) });
  return { name, renderMs, ...judge(name, LIMITS.tune, levelsOf(channels)), ...loop };
}

function checkEffects(): Map<SfxName, Samples> {
  const began = cpuMs();
  const recordings = new Map(keysOf(SFX).map((name) => [name, renderSfx(SFX[name])]));
  console.log(`${recordings.size} effects took ${cpuMs() - began} ms to render.`);
  for (const [name, samples] of recordings) {
    keep(`effects/${name}`, [samples], false);
    judge(name, LIMITS.effect, {
      peak: peakDecibels([samples]),
      seconds: samples.length / SAMPLE_RATE,
      edge: Math.max(Math.abs(samples[0] ?? 0), Math.abs(samples.at(-1) ?? 0)),
    });
  }
  keep('effects', [Float32Array.from([...recordings.values()].flatMap((samples) => [...samples]))]);
  return recordings;
}

mkdirSync(`${FOLDER}/effects`, { recursive: true });
const recordings = checkEffects();
console.table(keysOf(TUNES).map(checkTune));

function checkMix(name: string, script: Script, tune: TuneName): object {
  const recordingOf = (effect: SfxName): Samples => recordings.get(effect) ?? new Float32Array();
  const { mix, heard } = perform(script, renderTune(TUNES[tune]), recordingOf);
  keep(name, mix);
  return { name, cues: script.length, heard, ...judge(name, LIMITS.mix, levelsOf(mix)) };
}
console.table([
  checkMix('run', rehearseRun(), 'meadow'),
  checkMix('siege', rehearseSiege(), 'night'),
]);

console.log(
  hasSox
    ? `Sounds and spectrograms are in ${FOLDER}/.`
    : `Sounds are in ${FOLDER}/. Install sox for spectrograms.`,
);
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
