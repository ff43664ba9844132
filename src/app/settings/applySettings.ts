import { computed, effect, signal } from '@preact/signals';
import { isPageHidden, stayAwake, systemReducesMotion } from '../../platform/capabilities';
import {
  AUTO_LEVELS,
  graphics,
  GRAPHICS,
  layOutHud,
  reduceMotion,
} from '../../platform/presentation';
import { itemAt } from '../../systems/core/lists';
import { isOver } from '../../systems/tactics/battle';
import type { App } from '../App';
import { bindings, bindingsOf } from '../controls/bindings';
import { QualityController } from '../frames/QualityController';
import type { Play } from '../Play';
import { interfaceScale } from './interfaceScale';

const qualityController = new QualityController(AUTO_LEVELS.length - 1);
const autoLevel = signal(qualityController.level);

/** Takes the time from one frame to the next, by which the `auto` quality steps down and up. */
export function governGraphics({ profile }: App, frameMs: number): void {
  if (profile.settings.peek().quality !== 'auto') return;
  qualityController.record(frameMs);
  autoLevel.value = qualityController.level;
}

/** A menu or a result may be left open for hours, and should not keep the screen lit. */
function isUnderWay(play: Play | undefined): boolean {
  if (play?.mode === 'runner') return play.session.phase.value.kind === 'running';
  if (play?.mode !== 'tactics') return false;
  const { parts } = play.session;
  return !isOver(parts.watch()) && !parts.dialogs.current && !parts.gameSpeed.isPaused;
}

/** Keeps the page in step with the settings, for as long as it is open. */
export function applySettings(app: App): void {
  const { settings } = app.profile;
  effect(() => {
    const { quality } = settings.value;
    graphics.value = quality === 'auto' ? itemAt(AUTO_LEVELS, autoLevel.value) : GRAPHICS[quality];
  });
  effect(() => {
    const { reducedMotion } = settings.value;
    reduceMotion(reducedMotion === 'auto' ? systemReducesMotion.value : reducedMotion === 'on');
  });
  effect(() => {
    const { interfaceSize, leftHanded } = settings.value;
    layOutHud(interfaceScale(interfaceSize, app.viewport.value), leftHanded);
  });
  effect(() => void (bindings.value = bindingsOf(settings.value)));

  const wantsLight = computed(
    () => settings.value.keepAwake && !isPageHidden.value && isUnderWay(app.play.value),
  );
  effect(() => (wantsLight.value ? stayAwake() : undefined));
}
