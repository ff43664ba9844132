import { statusLooksOf, type StatusLook } from '../../app/tactics/looks/statuses';
import { placeOf, statureOf } from '../../app/tactics/things';
import type { Battle } from '../../systems/tactics/battle';
import { sizeOf } from '../../systems/tactics/building/footprint';
import { isBuilding, type Victim } from '../../systems/tactics/victim';
import { DEPTH } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

const STARS = 4;
const STAKES = [-1, 1];
/** Places are in shares of its height. */
const FLAMES = [
  { aside: 0, up: 0.62, scale: 1.05, bias: 0.05 },
  { aside: -0.24, up: 0.22, scale: 0.6, bias: 0.25 },
  { aside: 0.24, up: 0.34, scale: 0.55, bias: 0.25 },
];

const SIGNS: Readonly<Record<StatusLook['sign'], (stage: Stage, holder: Victim) => void>> = {
  ice(stage, holder) {
    const size = isBuilding(holder) ? sizeOf(holder) : { x: 1, y: 1 };
    const ice = stage.clip(size.x * size.y > 1 ? 'ice/wide' : 'ice/tall').still();
    const middle = placeOf(holder);
    const style = { alpha: 0.8, tint: stage.light.at(middle, 0.8) };
    stage.stand(ice, middle, style, (size.x + size.y) / 2 - 0.85);
  },

  bubble(stage, holder) {
    const place = placeOf(holder);
    const { x, y } = stage.above(place, statureOf(holder) / 2);
    const ring = stage.clip('fx/ring').still();
    stage.painter.sprite(ring, x, y, stage.projection.nearness(place) + 0.3, {
      scale: (statureOf(holder) * (1.25 + 0.06 * stage.pulse(1))) / ring.width,
      tint: COLOUR.selected,
      alpha: 0.8,
    });
  },
  stars(stage, holder) {
    const { x, y } = stage.foot(placeOf(holder));
    const star = stage.clip('fx/spark').still();
    for (let index = 0; index < STARS; index++) {
      const angle = stage.time * 4 + (index * Math.PI * 2) / STARS;
      const top = y - statureOf(holder) * 0.85 + 12 * Math.sin(angle);
      stage.painter.sprite(star, x + 38 * Math.cos(angle), top, DEPTH.air, {
        rotation: angle,
        tint: COLOUR.selected,
      });
    }
  },

  /** On its back and shoulders, to leave its face clear. */
  flames(stage, holder) {
    const place = placeOf(holder);
    const { x, y } = stage.foot(place);
    const stature = statureOf(holder);
    const nearness = stage.projection.nearness(holder);
    FLAMES.forEach(({ aside, up, scale, bias }, index) => {
      const frame = stage
        .clip('fx/flame')
        .looped(stage.time * 1.8 + index * 0.37 + holder.id * 0.2);
      stage.painter.sprite(frame, x + aside * stature, y - up * stature, nearness + bias, {
        scale,
      });
    });
  },

  /** Two arrows, crossed, that nail its feet to the ground. */
  stakes(stage, holder) {
    const place = placeOf(holder);
    const { x, y } = stage.foot(place);
    const depth = stage.projection.nearness(place) + 0.2;
    for (const side of STAKES) {
      stage.painter.sprite(stage.clip('props/arrow').still(), x + side * 17, y - 14, depth, {
        rotation: Math.PI / 2 + side * 0.6,
      });
    }
  },
};

export function drawStatuses(stage: Stage, battle: Battle): void {
  for (const holders of [battle.buildings, battle.heroes, battle.enemies])
    for (const holder of holders)
      for (const { sign } of statusLooksOf(holder)) SIGNS[sign](stage, holder);
}
