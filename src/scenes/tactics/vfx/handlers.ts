import type { Parts } from '../../../app/tactics/parts';
import type { BattleEvent } from '../../../systems/tactics/events';
import type { AnimationCues } from '../AnimationCues';
import type { PatchesView } from '../PatchesView';
import type { SceneryHeights } from '../SceneryHeights';
import type { ScreenShake } from './ScreenShake';
import type { VfxLayer } from './VfxLayer';

/** What each sort of event looks like. An event has its entry in one table only. */
export type VfxHandlers = {
  [Type in BattleEvent['type']]?: (event: BattleEvent & { type: Type }) => void;
};

/** What every table of handlers works with. */
export interface VfxContext extends Parts<'controller' | 'camera' | 'counters'> {
  readonly layer: VfxLayer;
  readonly shake: ScreenShake;
  readonly cues: AnimationCues;
  readonly scenery: SceneryHeights;
  readonly patches: PatchesView;
  readonly now: () => number;
}
