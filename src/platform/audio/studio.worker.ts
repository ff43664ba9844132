// Synthesises away from the game's thread: every effect at once, and then each tune that is asked for.
import { keysOf } from '../../systems/core/lists';
import { EFFECTS, type EffectName } from './effects';
import type { Manners } from './effects/effect';
import { renderEffect } from './effects/renderEffect';
import { renderTune } from './music/renderTune';
import { TUNES, type TuneName } from './music/tunes';
import type { Samples } from './synth/samples';

export type Recording = { readonly channels: readonly Samples[] } & (
  | { readonly kind: 'effect'; readonly name: EffectName; readonly manners: Manners }
  | { readonly kind: 'tune'; readonly name: TuneName; readonly loops: boolean }
);

function send(recording: Recording): void {
  postMessage(recording, { transfer: recording.channels.map(({ buffer }) => buffer) });
}

addEventListener('message', ({ data: name }: MessageEvent<TuneName>) => {
  send({ kind: 'tune', name, channels: renderTune(TUNES[name]), loops: !TUNES[name].isSting });
});

for (const name of keysOf(EFFECTS)) {
  send({ kind: 'effect', name, channels: [renderEffect(EFFECTS[name])], manners: EFFECTS[name] });
}
