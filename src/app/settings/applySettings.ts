import { computed, effect, signal } from '@preact/signals';
import { isPageHidden, stayAwake, systemReducesMotion } from '../../platform/abilities';
import { GRAPHICS, graphics, layOutHud, reduceMotion } from '../../platform/presentation';
import type { App, Play } from '../App';
import { interfaceScale } from './interfaceScale';

/** What the `auto` graphics quality stands for on this device. */
export const autoQuality = signal<keyof typeof GRAPHICS>('high');

/** A menu or a result may be left open for hours, and should not keep the screen lit. */
function isUnderWay(play: Play | undefined): boolean {
  if (play?.mode === 'runner') return play.session.phase.value.kind === 'running';
  if (play?.mode !== 'tactics') return false;
  const { table } = play.session;
  const { phase } = table.watch();
  return phase !== 'won' && phase !== 'lost' && !table.dialog && !table.isPaused;
}

/** Keeps the page in step with the settings, for as long as it is open. */
export function applySettings(app: App): void {
  const { settings } = app.profile;
  effect(() => {
    const { quality } = settings.value;
    graphics.value = GRAPHICS[quality === 'auto' ? autoQuality.value : quality];
  });
  effect(() => {
    const { reducedMotion } = settings.value;
    reduceMotion(reducedMotion === 'auto' ? systemReducesMotion.value : reducedMotion === 'on');
  });
  effect(() => {
    const { interfaceSize, leftHanded } = settings.value;
    layOutHud(interfaceScale(interfaceSize, app.viewport.value), leftHanded);
  });

  const wantsLight = computed(
    () => settings.value.keepAwake && !isPageHidden.value && isUnderWay(app.play.value),
  );
  effect(() => (wantsLight.value ? stayAwake() : undefined));
}
