import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Profile } from '../Profile';

/** Which language is spoken: the address's, or else the one in Settings, or else the browser's. */
export class LanguageChoice {
  /** What the address asks for. It stays in the address, and out of the save and of shared links. */
  readonly asked: Signal<string | undefined>;
  /** A tag such as `es-MX`, or undefined while it is left to the browser. */
  readonly chosen = computed(() => this.asked.value ?? this.profile.settings.value.language);

  constructor(
    private readonly profile: Profile,
    asked?: string,
  ) {
    this.asked = signal(asked);
  }

  choose(code: string | undefined): void {
    batch(() => {
      this.asked.value = undefined;
      this.profile.update(({ settings }) => (settings.language = code));
    });
  }
}
