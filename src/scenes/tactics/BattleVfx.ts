import type { Parts } from '../../app/tactics/parts';
import type { Point } from '../../systems/core/point';
import type { BattleEvent } from '../../systems/tactics/events';
import type { AnimationCues } from './AnimationCues';
import type { PatchesView } from './PatchesView';
import type { SceneryHeights } from './SceneryHeights';
import type { Stage } from './Stage';
import { fightVfx } from './vfx/fightVfx';
import { groundVfx } from './vfx/groundVfx';
import type { VfxHandlers } from './vfx/handlers';
import { ScreenShake } from './vfx/ScreenShake';
import { VfxLayer } from './vfx/VfxLayer';
import { workVfx } from './vfx/workVfx';

/** Answers each of the battle's events with motion. */
export class BattleVfx {
  private readonly layer: VfxLayer;
  private readonly screenShake: ScreenShake;
  private readonly handlers: VfxHandlers;

  constructor(
    parts: Parts<'controller' | 'camera' | 'counters'>,
    cues: AnimationCues,
    scenery: SceneryHeights,
    patches: PatchesView,
    now: () => number,
  ) {
    const { controller, camera, counters } = parts;
    const layer = (this.layer = new VfxLayer(parts, now));
    const shake = (this.screenShake = new ScreenShake(now));
    const context = { controller, camera, counters, layer, shake, cues, scenery, patches, now };
    this.handlers = { ...workVfx(context), ...groundVfx(context), ...fightVfx(context) };
  }

  get shake(): Point {
    return this.screenShake.offset;
  }

  onEvent(event: BattleEvent): void {
    (this.handlers[event.type] as ((event: BattleEvent) => void) | undefined)?.(event);
  }

  draw(stage: Stage): void {
    this.layer.draw(stage);
  }
}
