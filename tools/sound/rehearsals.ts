// Real sessions, played by the bots, and mixed as the game mixes them with both volumes at the top.
import { RunnerSession } from '../../src/app/runner/RunnerSession';
import { hearRunner } from '../../src/app/sound/hearRunner';
import { hearTactics } from '../../src/app/sound/hearTactics';
import { TacticsSession } from '../../src/app/tactics/TacticsSession';
import { SFX, type SfxName } from '../../src/platform/audio/sfx';
import {
  panInto,
  SAMPLE_RATE,
  samplesIn,
  type Samples,
  type Stereo,
} from '../../src/platform/audio/synth/samples';
import { VoiceLimiter, type Cue } from '../../src/platform/audio/VoiceLimiter';
import { lerp } from '../../src/systems/core/numbers';
import { TICKS_PER_SECOND, ticksIn } from '../../src/systems/core/time';
import { generateIsland } from '../../src/systems/maps/island/generateIsland';
import { specOf } from '../../src/systems/maps/island/islandSpec';
import { botContext } from '../drive/botContext';

export type Script = { seconds: number; cue: Cue }[];

const MOST_SECONDS = 120;
const TAIL_SECONDS = 2;

function listen(hear: (play: (cue: Cue) => void) => unknown, tick: () => void): Script {
  const script: Script = [];
  let ticks = 0;
  hear((cue) => script.push({ seconds: ticks / TICKS_PER_SECOND, cue }));
  for (; ticks < ticksIn(MOST_SECONDS); ticks++) tick();
  return script;
}

export function rehearseRun(): Script {
  const session = new RunnerSession(botContext(), { mode: 'runner', seed: 'sound' });
  return listen(
    (play) => hearRunner(session, play),
    () => session.tick(),
  );
}

/** An endless skirmish, with its days at 4× and its nights hurried. */
export function rehearseSiege(): Script {
  const mission = generateIsland(specOf('sound'));
  const session = new TacticsSession(botContext(), {
    mission,
    difficulty: 'normal',
    route: { mode: 'tactics' },
  });
  return listen(
    (play) => hearTactics(session, play),
    () => {
      session.parts.gameSpeed.setDaySpeed(4);
      session.parts.gameSpeed.isHurried = true;
      session.tick();
    },
  );
}

function resampled(samples: Samples, rate: number): Samples {
  return Float32Array.from({ length: Math.floor(samples.length / rate) }, (_, index) => {
    const whole = Math.floor(index * rate);
    return lerp(samples[whole] ?? 0, samples[whole + 1] ?? 0, index * rate - whole);
  });
}

/** The mix before the guard against clipping, and how many of the cues were heard in it. */
export function perform(
  script: Script,
  music: Stereo,
  recordingOf: (name: SfxName) => Samples,
): { mix: Stereo; heard: number } {
  const length = samplesIn((script.at(-1)?.seconds ?? 0) + TAIL_SECONDS);
  const looped = (loop: Samples): Samples =>
    new Float32Array(length).map((_, index) => loop[index % loop.length] ?? 0);
  const mix = [looped(music[0]), looped(music[1])] as const;
  const voices = new VoiceLimiter();
  let heard = 0;
  for (const { seconds, cue } of script) {
    const samples = recordingOf(cue.sfx);
    const voice = voices.admit(cue, SFX[cue.sfx], samples.length / SAMPLE_RATE, seconds);
    if (!voice) continue;
    heard++;
    panInto(
      mix,
      resampled(samples, voice.rate),
      samplesIn(seconds + voice.delay),
      voice.gain,
      voice.pan,
    );
  }
  return { mix, heard };
}
