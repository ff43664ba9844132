import { DEPOSIT_LOOKS } from '../../../app/tactics/looks/props';
import { LEVEL_PIXELS } from '../../../app/tactics/Projection';
import { statureOf } from '../../../app/tactics/things';
import { samePoint } from '../../../systems/core/point';
import type { Building } from '../../../systems/tactics/building/building';
import { middleOf } from '../../../systems/tactics/building/footprint';
import { findsOf } from '../../../systems/tactics/finds';
import { byId } from '../../../systems/tactics/lookup';
import { WHITE } from '../../drawing/colour';
import { BURSTS } from '../bursts';
import { flightToCounter, ripple } from '../flourishes';
import { COLOUR } from '../palette';
import type { VfxContext, VfxHandlers } from './handlers';

const GOODS_ART = { wood: 'props/logs', stone: 'props/stones', gem: 'props/gem' } as const;

/** Gathering, building and carrying. */
export function workVfx({ controller, camera, counters, layer, cues }: VfxContext): VfxHandlers {
  function celebrate(building: Building): void {
    cues.mark('finished', building.id);
    layer.burst(BURSTS.stars, middleOf(building), statureOf(building) / LEVEL_PIXELS / 2);
  }

  return {
    ordered: ({ at }) => layer.add(ripple(at, 1.2, WHITE)),
    worked: ({ target, at }) => {
      const deposit = byId(controller.battle.deposits, target);
      cues.mark('shaken', target);
      layer.burst(
        BURSTS[deposit ? DEPOSIT_LOOKS[deposit.kind].worked.burst : 'woodChips'],
        at,
        0.8,
      );
    },
    depleted: ({ deposit }) => {
      layer.burst(BURSTS.dust, deposit);
      const { depleted, height } = DEPOSIT_LOOKS[deposit.kind];
      layer.burst(BURSTS[depleted.burst], deposit, (height * 0.6) / LEVEL_PIXELS);
    },
    regrew: ({ deposit }) => {
      cues.mark('grew', deposit.id);
      layer.burst(BURSTS.leaves, deposit, 2, 0.6);
    },
    dug: ({ at }) => {
      layer.burst(BURSTS.earth, at, 0.3, 0.25);
      const isOut = findsOf(controller.battle).some(
        (find) => samePoint(find, at) && find.buried === undefined,
      );
      if (isOut) layer.burst(BURSTS.stars, at, 1, 0.25);
    },
    stocked: ({ at, goods, gems }) => {
      const gains = (['wood', 'stone', 'gem'] as const).flatMap((name) => {
        const amount = name === 'gem' ? gems : goods[name];
        return amount > 0 ? { name, amount } : [];
      });
      gains.forEach(({ name, amount }, index) => {
        layer.popNumber(`+${amount}`, COLOUR[name], at, 2.6, index * 0.35);
        layer.add(
          flightToCounter(
            GOODS_ART[name],
            at,
            () => counters[name] && camera.toWorld(counters[name]),
          ),
        );
      });
    },
    workerJoined: ({ at }) => layer.burst(BURSTS.stars, at, 1),
    workerLeft: ({ at }) => layer.burst(BURSTS.dust, at),
    sheltered: ({ at }) => layer.burst(BURSTS.dust, at, 0.5),
    emerged: ({ at }) => layer.burst(BURSTS.dust, at, 0.5),
    sitePlaced: ({ building }) => layer.burstOver(building, BURSTS.dust),
    built: ({ building }) => celebrate(building),
    upgraded: ({ building }) => celebrate(building),
    sold: ({ building }) => layer.burstOver(building, BURSTS.dust),
    cancelled: ({ building }) => layer.burstOver(building, BURSTS.dust),
    lifted: ({ at }) => layer.burst(BURSTS.dust, at),
    dropped: ({ at }) => layer.burst(BURSTS.dust, at),
    salvageFaded: ({ at }) => layer.burst(BURSTS.ghostly, at),
    shipped: ({ at }) => {
      layer.burst(BURSTS.stars, at, 2);
      layer.add(ripple(at, 4, COLOUR.selected));
    },
    won: () => {
      for (const building of controller.battle.buildings) celebrate(building);
    },
  };
}
