import { PATCH_LOOKS } from '../../../app/tactics/looks/patches';
import { clamp, smoothstep } from '../../../systems/core/numbers';
import { pointBetween } from '../../../systems/core/point';
import type { Building } from '../../../systems/tactics/building/building';
import { footprintOf } from '../../../systems/tactics/building/footprint';
import { structureOf } from '../../../systems/tactics/content/buildings';
import type { BattleEvent } from '../../../systems/tactics/events';
import { rangeBetween } from '../../../systems/tactics/terrain/range';
import { BURSTS } from '../bursts';
import { rollingBarrel, rubble } from '../flourishes';
import { TUNNEL_SECONDS } from '../MoundsView';
import type { VfxContext, VfxHandlers } from './handlers';

/** The seconds that a barrel takes over a cell. */
const ROLL_SECONDS = 0.09;
/** Changed ground spreads a cell every `gap` seconds, but is never more than `most` behind the rules. */
const SPREAD = { gap: 0.035, most: 0.5 };

/** What changes the board itself: patches, tunnels, shifted ground, barrels and ruins. */
export function groundVfx({ layer, shake, cues, patches, now }: VfxContext): VfxHandlers {
  // When the last barrel stops rolling, and when the last cell of ground is seen to change.
  let rolledAt = -Infinity;
  let spreadAt = -Infinity;
  let roll: (BattleEvent & { type: 'rolled' }) | undefined;

  /** It has broken where it stopped, and is seen to roll there first. */
  function breakBarrel(barrel: Building): void {
    const from = roll?.building === barrel.id ? roll.from : barrel;
    const seconds = rangeBetween(from, barrel) * ROLL_SECONDS;
    roll = undefined;
    rolledAt = now() + seconds;
    if (seconds > 0) layer.add(rollingBarrel(barrel, from, seconds));
    layer.burst(BURSTS.debris, barrel, 0.3, seconds);
  }

  return {
    rolled: (event) => (roll = event),
    destroyed: ({ building }) => {
      if (structureOf(building.kind).spills) {
        breakBarrel(building);
        return;
      }
      layer.burstOver(building, BURSTS.smoke);
      layer.burstOver(building, BURSTS.debris);
      for (const cell of footprintOf(building)) layer.add(rubble(cell));
      shake.jolt(7);
    },
    groundChanged: ({ at, kind }) => {
      const start = Math.max(now(), rolledAt);
      spreadAt = clamp(spreadAt + SPREAD.gap, start, start + SPREAD.most);
      patches.noteChange(at, spreadAt);
      if (kind) layer.burst(BURSTS[PATCH_LOOKS[kind].burst], at, 0.2, spreadAt - now());
    },
    groundShifted: ({ at }) => {
      layer.burst(BURSTS.stoneChips, at);
      layer.burst(BURSTS.smoke, at);
    },
    burrowed: ({ from, to }) => {
      const puffs = rangeBetween(from, to);
      for (let puff = 0; puff <= puffs; puff++) {
        const share = puff / Math.max(1, puffs);
        layer.burst(
          BURSTS.earth,
          pointBetween(from, to, smoothstep(share)),
          0.2,
          share * TUNNEL_SECONDS,
        );
      }
    },
    surfaced: ({ enemy }) => {
      cues.mark('surfaced', enemy.id);
      for (const burst of [BURSTS.earth, BURSTS.dust]) layer.burst(burst, enemy, 0.3);
      shake.jolt(4);
    },
  };
}
