import { secondsToLand } from '../../../app/tactics/boardKills';
import { ACTION_LOOKS } from '../../../app/tactics/looks/actions';
import { ENEMY_LOOKS } from '../../../app/tactics/looks/enemies';
import { STATUS_LOOKS } from '../../../app/tactics/looks/statuses';
import { LEVEL_PIXELS } from '../../../app/tactics/Projection';
import { pointBetween } from '../../../systems/core/point';
import { TICKS_PER_SECOND } from '../../../systems/core/time';
import { isBoardKill } from '../../../systems/tactics/combat/isBoardKill';
import { byId, cellOf } from '../../../systems/tactics/lookup';
import { rangeBetween } from '../../../systems/tactics/terrain/range';
import type { Enemy } from '../../../systems/tactics/units';
import { WHITE } from '../../drawing/colour';
import { BURSTS } from '../bursts';
import { corpse, killTally, missileFlight, ripple, slash, sunburst, wisp } from '../flourishes';
import { COLOUR } from '../palette';
import type { VfxContext, VfxHandlers } from './handlers';

const WISP_SECONDS = 0.35;
/** Kills by the board that come within `seconds` are one chain, and are shown `gap` seconds apart. */
const CHAIN = { seconds: 0.6, gap: 0.18 };
/** Levels from the ground up to a fighter's chest. */
const CHEST = 1.3;

/** Blows, shots, arrivals and deaths. */
export function fightVfx({
  controller,
  layer,
  shake,
  cues,
  scenery,
  now,
}: VfxContext): VfxHandlers {
  let chain = { count: 0, at: -Infinity };

  /** The kills of one chain are shown one after another, and counted. */
  function markBoardKill(enemy: Enemy): void {
    const count = now() - chain.at < CHAIN.seconds ? chain.count + 1 : 1;
    const delay = Math.max(secondsToLand(enemy), count > 1 ? chain.at + CHAIN.gap - now() : 0);
    const at = cellOf(enemy);
    chain = { count, at: now() + delay };
    layer.add(sunburst(at, 36, COLOUR.selected), delay);
    layer.add(ripple(at, 2.8, COLOUR.selected), delay);
    layer.add(killTally(at, count), delay);
    layer.burst(BURSTS.stars, at, CHEST, delay);
    shake.jolt(9);
  }

  return {
    promoted: ({ enemy, from, at }) => {
      cues.mark('promoted', enemy);
      layer.add(wisp(from, at, WISP_SECONDS));
      layer.add(sunburst(at, 50, COLOUR.elite), WISP_SECONDS);
      layer.add(ripple(at, 2.2, COLOUR.horde), WISP_SECONDS);
    },
    acted: ({ hero: id, action, cells }) => {
      const hero = byId(controller.battle.heroes, id);
      if (!hero) return;
      const { flourish, burst } = ACTION_LOOKS[action];
      for (const cell of cells) {
        if (burst) layer.burst(BURSTS[burst], cell, 0.3);
        if (flourish === 'slash') layer.add(slash({ ...hero }, cell));
      }
      if (flourish === 'shockwave') {
        layer.add(ripple(hero, 3.6, COLOUR.aim));
        shake.jolt(6);
      }
    },
    aimed: ({ building }) => cues.mark('fired', building),
    shot: ({ shooter, missile, from, to, ticks }) => {
      const building = byId(controller.battle.buildings, shooter);
      const muzzle = building ? (scenery.heightOf(building) * 0.7) / LEVEL_PIXELS : CHEST;
      layer.add(
        missileFlight(
          missile,
          layer.over(from, muzzle),
          layer.over(to, CHEST),
          ticks / TICKS_PER_SECOND,
        ),
      );
    },
    leapt: ({ from, to }) => {
      layer.burst(BURSTS.dust, from);
      layer.add(ripple(to, 1.6, WHITE));
    },
    charged: ({ from, to }) => {
      const cells = rangeBetween(from, to);
      for (let cell = 0; cell <= cells; cell++)
        layer.burst(BURSTS.smoke, pointBetween(from, to, cell / cells), 0.2, (0.2 * cell) / cells);
    },
    statusApplied: ({ status, at }) => {
      for (const burst of STATUS_LOOKS[status].bursts) layer.burst(BURSTS[burst], at, CHEST);
    },
    raised: ({ enemy }) => {
      cues.mark('landed', enemy.id);
      layer.burst(BURSTS.slime, enemy, 0.3);
    },
    struck: ({ enemy: id, cells }) => {
      const enemy = byId(controller.battle.enemies, id);
      const impact = enemy && ENEMY_LOOKS[enemy.kind].impact;
      if (impact) {
        for (const cell of cells) layer.burst(BURSTS[impact], cell, 0.3);
        shake.jolt(10);
      }
      for (const cell of cells) layer.add(ripple(cell, 1.2, COLOUR.danger));
    },
    burst: ({ at, cells }) => {
      for (const cell of [at, ...cells]) layer.burst(BURSTS.slime, cell, 0.5);
      layer.burst(BURSTS.ghostly, at, 1);
      layer.add(ripple(at, 3.6, 0xb6ff5c));
      shake.jolt(8);
    },
    harmed: ({ target, at, harm }) => {
      layer.burst(BURSTS.sparks, at, CHEST);
      if (harm.cause === 'water' || harm.amount === 0) return;
      cues.mark('hurt', target);
      layer.burst(BURSTS.impact, at, CHEST);
      shake.jolt(Math.min(5, 1 + harm.amount * 0.6));
    },
    healed: ({ at }) => layer.burst(BURSTS.healing, at, 0.5),
    shoved: ({ from }) => layer.burst(BURSTS.dust, from),
    landed: ({ enemy }) => {
      cues.mark('landed', enemy.id);
      layer.burst(BURSTS.ghostly, enemy, 0.4);
    },
    withdrew: ({ enemy }) => layer.burst(BURSTS.ghostly, enemy, 0.8),
    slain: (event) => {
      const { enemy, cause } = event;
      const isDrowned = cause === 'water';
      layer.add(corpse(enemy, isDrowned));
      layer.burst(
        isDrowned ? BURSTS.splash : BURSTS.ghostly,
        enemy,
        0.3,
        isDrowned ? secondsToLand(enemy) : 0.7,
      );
      if (isBoardKill(event)) markBoardKill(enemy);
    },
    heroFell: ({ hero }) => cues.mark('fell', hero),
  };
}
