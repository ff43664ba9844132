// Synthesises away from the game's thread: every effect at once, and then each tune that is asked for.
import { keysOf } from '../../systems/core/lists';
import { SFX, type SfxName } from './sfx';
import type { MixRules } from './sfx/sfx';
import { renderSfx } from './sfx/renderSfx';
import { renderTune } from './music/renderTune';
import { TUNES, type TuneName } from './music/tunes';
import type { Samples } from './synth/samples';

export type Recording = { readonly channels: readonly Samples[] } & (
  | { readonly kind: 'effect'; readonly name: SfxName; readonly mixRules: MixRules }
  | { readonly kind: 'tune'; readonly name: TuneName; readonly loops: boolean }
);

function send(recording: Recording): void {
  postMessage(recording, { transfer: recording.channels.map(({ buffer }) => buffer) });
}

addEventListener('message', ({ data: name }: MessageEvent<TuneName>) => {
  send({ kind: 'tune', name, channels: renderTune(TUNES[name]), loops: !TUNES[name].isSting });
});

for (const name of keysOf(SFX)) {
  send({ kind: 'effect', name, channels: [renderSfx(SFX[name])], mixRules: SFX[name] });
}
