import { SAMPLE_RATE, type Samples } from '../../src/platform/audio/synth/samples';
import { clamp } from '../../src/systems/core/numbers';

/** A 16-bit WAV file. */
export function wavOf(channels: readonly Samples[]): Buffer {
  const frame = channels.length * 2;
  const size = (channels[0]?.length ?? 0) * frame;
  const file = Buffer.alloc(44 + size);
  file.write('RIFF');
  file.writeUInt32LE(36 + size, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(channels.length, 22);
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(SAMPLE_RATE * frame, 28);
  file.writeUInt16LE(frame, 32);
  file.writeUInt16LE(16, 34);
  file.write('data', 36);
  file.writeUInt32LE(size, 40);
  channels.forEach((samples, channel) =>
    samples.forEach((sample, index) =>
      file.writeInt16LE(Math.round(clamp(sample, -1, 1) * 32767), 44 + index * frame + channel * 2),
    ),
  );
  return file;
}
