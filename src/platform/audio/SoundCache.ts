import { sleep } from '../sleep';
import type { SfxName } from './sfx';
import type { MixRules } from './sfx/sfx';
import type { TuneName } from './music/tunes';
import type { Recording } from './synth.worker';
import { SAMPLE_RATE, type Samples } from './synth/samples';

export interface RenderedTune {
  readonly buffer: AudioBuffer;
  readonly loops: boolean;
}

/** A tune takes about 20 MB, so only enough are kept to pass between day and night. */
const TUNES_KEPT = 2;

/** Copying a whole tune at once would stall a frame. */
const SAMPLES_A_TASK = 1 << 17;

async function bufferOf(channels: readonly Samples[]): Promise<AudioBuffer> {
  const buffer = new AudioBuffer({
    length: channels[0]?.length ?? 1,
    numberOfChannels: channels.length,
    sampleRate: SAMPLE_RATE,
  });
  for (let from = 0; from < buffer.length; from += SAMPLES_A_TASK) {
    if (from > 0) await sleep();
    channels.forEach((samples, channel) =>
      buffer.copyToChannel(samples.subarray(from, from + SAMPLES_A_TASK), channel, from),
    );
  }
  return buffer;
}

/** Holds what the worker has recorded so far. Nothing waits for it. */
export class SoundCache {
  readonly sfx = new Map<SfxName, { buffer: AudioBuffer; mixRules: MixRules }>();
  private readonly tracks = new Map<TuneName, RenderedTune>();
  private readonly worker = new Worker(new URL('./synth.worker.ts', import.meta.url), {
    type: 'module',
  });
  private isBusy = false;

  /** `onTrack` is called when a tune is ready, and another can be asked for. */
  constructor(private readonly onTrack: () => void) {
    this.worker.onmessage = ({ data }: MessageEvent<Recording>) => void this.keep(data);
    this.worker.onerror = (event) => {
      // Left alone, this would reach the page as an error of the game's.
      event.preventDefault();
      console.error('Sound could not be made.', event.message);
    };
  }

  /** The tune, if it is ready. If not, it is begun, unless another is being made. */
  track(name: TuneName): RenderedTune | undefined {
    const track = this.tracks.get(name);
    if (!track && !this.isBusy) {
      this.isBusy = true;
      this.worker.postMessage(name);
    }
    return track;
  }

  private async keep(recording: Recording): Promise<void> {
    const buffer = await bufferOf(recording.channels);
    if (recording.kind === 'effect') {
      this.sfx.set(recording.name, { buffer, mixRules: recording.mixRules });
      return;
    }
    this.tracks.set(recording.name, { buffer, loops: recording.loops });
    for (const old of [...this.tracks.keys()].slice(0, -TUNES_KEPT)) this.tracks.delete(old);
    this.isBusy = false;
    this.onTrack();
  }
}
