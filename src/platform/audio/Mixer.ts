import type { RenderedTune } from './SoundCache';
import type { Voice } from './VoiceLimiter';

export interface Levels {
  readonly music: number;
  readonly effects: number;
  /** The music steps back, as if into the next room. */
  readonly isDucked: boolean;
}

/** An effect's way to its bus. */
interface Strip {
  readonly fader: GainNode;
  readonly panner: StereoPannerNode;
  /** When its sound is surely over. */
  freeAt: number;
}

const DUCKED = { gain: 0.5, hertz: 1100 };
const OPEN_HERTZ = 16_000;
/** Time constants, in seconds: a change is nearly done after three of them. */
const EASE = { level: 0.08, fadeIn: 0.35, fadeOut: 0.45, cutOff: 0.1 };
/** Seconds by which a sound may start after its time. */
const LATEST_START = 0.1;
/** The guard takes in this many times full scale, and leaves all below its knee as it is. */
const GUARD = { reach: 3, knee: 0.85 };

/** Rounds off a peak that would clip. A compressor would add delay, and gain of its own. */
function guardCurve(): Float32Array<ArrayBuffer> {
  const { reach, knee } = GUARD;
  return Float32Array.from({ length: 2049 }, (_, index) => {
    const level = (index / 1024 - 1) * reach;
    const over = Math.abs(level) - knee;
    return over < 0 ? level : Math.sign(level) * (knee + (1 - knee) * Math.tanh(over / (1 - knee)));
  });
}

/** The Web Audio graph: a bus for music and one for effects, into a guard against clipping. */
export class Mixer {
  private readonly music: GainNode;
  private readonly muffle: BiquadFilterNode;
  private readonly effects: GainNode;
  /** As many as have ever sounded at once. Making nodes is most of what a sound costs the main thread. */
  private readonly strips: Strip[] = [];
  private playing?: { source: AudioBufferSourceNode; fader: GainNode };

  constructor(readonly context: AudioContext) {
    const hertz = Math.min(OPEN_HERTZ, context.sampleRate / 2);
    const master = new GainNode(context, { gain: 1 / GUARD.reach });
    master
      .connect(new WaveShaperNode(context, { curve: guardCurve() }))
      .connect(context.destination);
    this.music = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context);
    this.muffle = new BiquadFilterNode(context, { frequency: hertz, Q: -3 });
    this.music.connect(this.muffle).connect(master);
    this.effects.connect(master);
  }

  setLevels({ music, effects, isDucked }: Levels): void {
    const { currentTime: now, sampleRate } = this.context;
    const hertz = Math.min(isDucked ? DUCKED.hertz : OPEN_HERTZ, sampleRate / 2);
    this.music.gain.setTargetAtTime(music * (isDucked ? DUCKED.gain : 1), now, EASE.level);
    this.muffle.frequency.setTargetAtTime(hertz, now, EASE.level);
    this.effects.gain.value = effects;
  }

  playEffect(buffer: AudioBuffer, { gain, rate, pan, delay }: Voice): void {
    const { context } = this;
    const now = context.currentTime;
    const strip = this.strips.find(({ freeAt }) => freeAt <= now) ?? this.addStrip();
    strip.freeAt = now + delay + buffer.duration / rate + LATEST_START;
    strip.fader.gain.value = gain;
    strip.panner.pan.value = pan;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    source.connect(strip.fader);
    source.start(now + delay);
  }

  /** Fades from whatever is playing to this track, or to nothing. A sting cuts in. */
  playTrack(track: RenderedTune | undefined): void {
    const { context, playing } = this;
    const now = context.currentTime;
    const fadeOut = track?.loops === false ? EASE.cutOff : EASE.fadeOut;
    if (playing) {
      playing.fader.gain.setTargetAtTime(0, now, fadeOut);
      playing.source.stop(now + fadeOut * 7);
      playing.source.onended = () => playing.fader.disconnect();
    }
    this.playing = undefined;
    if (!track) return;

    const source = new AudioBufferSourceNode(context, { buffer: track.buffer, loop: track.loops });
    const fader = new GainNode(context, { gain: track.loops ? 0 : 1 });
    fader.gain.setTargetAtTime(1, now, EASE.fadeIn);
    source.connect(fader).connect(this.music);
    source.start();
    this.playing = { source, fader };
  }

  private addStrip(): Strip {
    const { context } = this;
    const strip = {
      fader: new GainNode(context),
      panner: new StereoPannerNode(context),
      freeAt: 0,
    };
    strip.fader.connect(strip.panner).connect(this.effects);
    this.strips.push(strip);
    return strip;
  }
}
