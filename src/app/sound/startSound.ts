import { computed, effect, untracked } from '@preact/signals';
import { AudioPlayer } from '../../platform/audio/AudioPlayer';
import type { Cue } from '../../platform/audio/VoiceLimiter';
import { LOUDEST } from '../../systems/progress/settings';
import type { App } from '../App';
import { hearRunner } from './hearRunner';
import { hearTactics } from './hearTactics';
import { musicFor } from './musicFor';
import { soundRequests } from './playSound';

/** Equal steps of this curve sound about equal. */
const gainOf = (volume: number): number => (volume / LOUDEST) ** 1.6;

/** Sound only watches the app, so the game is the same without it. */
export function startSound(app: App): void {
  const audioPlayer = new AudioPlayer();
  const play = (cue: Cue): void => audioPlayer.play(cue);
  soundRequests.subscribe(play);

  effect(() => {
    const now = app.play.value;
    // The bot behind the title runs in silence.
    if (!now?.session || now.mode === 'title') return undefined;
    return untracked(() =>
      now.mode === 'runner' ? hearRunner(now.session, play) : hearTactics(now.session, play),
    );
  });
  effect(() => {
    if (app.notice.value) play({ sfx: 'notice' });
  });

  const music = computed(() => musicFor(app.play.value));
  const tune = computed(() => music.value.tune);
  const isDucked = computed(() => music.value.isDucked);
  effect(() => audioPlayer.playTune(tune.value));
  effect(() => {
    const settings = app.profile.settings.value;
    audioPlayer.vibrates = settings.vibration;
    audioPlayer.setLevels({
      music: gainOf(settings.music),
      effects: gainOf(settings.effects),
      isDucked: isDucked.value,
    });
  });
}
