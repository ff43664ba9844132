import type { SfxName } from '../../platform/audio/sfx';
import type { Cue } from '../../platform/audio/VoiceLimiter';

export type Sound = SfxName | Cue | 'silent';

/** Every type of event must be here, so a new one fails the type check until its sound is chosen. */
export type SoundTable<Event extends { type: string }, State> = {
  readonly [Type in Event['type']]:
    Sound | ((event: Event & { type: Type }, state: State) => Sound | Sound[]);
};

export function cuesOf(sounds: Sound | Sound[]): Cue[] {
  return [sounds]
    .flat()
    .flatMap((sound) =>
      sound === 'silent' ? [] : typeof sound === 'string' ? { sfx: sound } : sound,
    );
}

export function lookUp<Event extends { type: string }, State>(
  table: SoundTable<Event, State>,
  event: Event,
  state: State,
): Cue[] {
  const type: Event['type'] = event.type;
  const entry: Sound | ((event: Event, state: State) => Sound | Sound[]) = table[type];
  return cuesOf(typeof entry === 'function' ? entry(event, state) : entry);
}
