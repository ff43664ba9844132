import { batch, computed, signal, type Signal } from '@preact/signals';
import { languageAmong, type Language } from '../../locales/languages';
import type { Profile } from '../Profile';

/** Which language is spoken: the address's, or else the one in Settings, or else the browser's. */
export class LanguageChoice {
  /** What the address asks for. It stays in the address, and out of the save and of shared links. */
  readonly asked: Signal<string | undefined>;
  /** Undefined while it is left to the browser. */
  readonly chosen = computed(() => {
    const tag = this.asked.value ?? this.profile.settings.value.language;
    return tag === undefined ? undefined : languageAmong([tag]);
  });

  constructor(
    private readonly profile: Profile,
    asked?: string,
  ) {
    this.asked = signal(asked);
  }

  choose(code: Language | undefined): void {
    batch(() => {
      this.asked.value = undefined;
      this.profile.update(({ settings }) => (settings.language = code));
    });
  }
}
