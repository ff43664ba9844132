import { MISSILE_LOOKS } from '../../app/tactics/looks/actions';
import { BUILDING_LOOKS } from '../../app/tactics/looks/buildings';
import { headingTo, turnSide } from '../../systems/core/compass';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { Building } from '../../systems/tactics/building/building';
import { ENEMY_LOOKS } from '../../app/tactics/looks/enemies';
import { groundHeight, type Vertex } from '../../app/tactics/terrainGeometry';
import type { ClipName } from '../../platform/art/generated/index';
import { lively } from '../../platform/presentation';
import { lerp, progress, smoothstep } from '../../systems/core/numbers';
import { distanceBetween, pointBetween, type Point } from '../../systems/core/point';
import type { Missile } from '../../systems/tactics/content/buildings';
import type { Enemy } from '../../systems/tactics/units';
import { cropped } from '../drawing/Clip';
import { scaleColour, WHITE } from '../drawing/colour';
import { DEPTH, LAYER } from './DrawOrder';
import { footingOf } from './footing';
import { COLOUR } from './palette';
import type { Stage } from './Stage';
import { scaleOf, viewOf } from './unitFrames';

/** Something that is drawn for a while, going from `spent` 0 to 1, and is then forgotten. */
export interface Flourish {
  readonly seconds: number;
  readonly draw: (stage: Stage, spent: number) => void;
}

/** Radians that a thrown thing turns in flight. */
const TUMBLE = 8;

export function missileFlight(
  missile: Missile,
  from: Vertex,
  to: Vertex,
  seconds: number,
): Flourish {
  const look = MISSILE_LOOKS[missile];
  const loft = distanceBetween(from, to) * look.loft * (seconds > 0.4 ? 4 : 1);
  const at = (spent: number): Vertex => ({
    ...pointBetween(from, to, spent),
    z: lerp(from.z, to.z, spent) + loft * 4 * spent * (1 - spent),
  });
  return {
    seconds,
    draw(stage, spent) {
      const [tail, head] = [stage.project(at(spent - 0.16)), stage.project(at(spent))];
      const heading = Math.atan2(head.y - tail.y, head.x - tail.x);
      const rotation = look.tumbles ? spent * TUMBLE : heading;
      if (spent > 0.16) stage.painter.line(tail, head, 5, DEPTH.air, { alpha: [0, 0.6, 0.6, 0] });
      stage.painter.sprite(stage.clip(look.clip).still(), head.x, head.y, DEPTH.air, {
        rotation,
      });
    },
  };
}

/** A slain enemy finishes the slide that it was in, falls, and fades. In water it sinks. */
export function corpse(slain: Enemy, drowned: boolean): Flourish {
  const enemy = structuredClone(slain);
  const seconds = 1.1;
  const slideFrom = enemy.step?.elapsed ?? 0;
  return {
    seconds,
    draw(stage, spent) {
      if (enemy.step)
        enemy.step.elapsed = Math.min(
          enemy.step.duration,
          slideFrom + spent * seconds * TICKS_PER_SECOND,
        );
      const place = footingOf(stage.board, enemy);
      const { x, y } = stage.project(place);
      const { view, mirrored } = viewOf(enemy.facing, stage.projection.turn);
      const sunk = drowned ? progress(spent, 0.2, 0.55) : 0;
      const { clips } = ENEMY_LOOKS[enemy.kind];
      const clip = 'destroyed' in clips ? clips.destroyed : drowned ? clips.hurt : clips.die;
      const frame = stage.clip(clip).played(progress(spent, 0.06, 0.5), view);
      stage.painter.sprite(
        cropped(frame, { left: 0, top: 0, right: 1, bottom: 1 - sunk }),
        x,
        y + sunk * frame.height,
        stage.projection.nearness(enemy) + 0.05,
        {
          scale: scaleOf(enemy),
          scaleX: mirrored ? -1 : 1,
          tint: stage.light.at(place, 0.55),
          add: scaleColour(WHITE, lively(progress(spent, 0.15, 0))),
          alpha: progress(spent, 1, 0.75),
        },
      );
    },
  };
}

export function ripple(at: Point, cells: number, tint: number): Flourish {
  return {
    seconds: 0.45,
    draw(stage, spent) {
      const ring = stage.clip('fx/ring').still();
      stage.drape(ring, at, ring.width / lerp(0.3, cells, Math.sqrt(spent)), LAYER.cursor, {
        tint,
        alpha: 1 - spent,
      });
    },
  };
}

export function slash(from: Point, to: Point): Flourish {
  return {
    seconds: 0.2,
    draw(stage, spent) {
      const [start, end] = [stage.foot(from), stage.foot(to)];
      const { x, y } = pointBetween(start, end, 0.7);
      const rotation = Math.atan2(end.y - start.y, end.x - start.x);
      stage.painter.sprite(stage.clip('fx/slash').played(spent), x, y - 45, DEPTH.air, {
        rotation,
        scale: 0.85,
      });
    },
  };
}

/** A barrel on its way to where it lies broken. */
export function rollingBarrel(barrel: Building, from: Point, seconds: number): Flourish {
  const { roll, body } = BUILDING_LOOKS[barrel.kind].clips;
  const side = Math.round(headingTo(from, barrel) / 90);
  return {
    seconds,
    draw(stage, spent) {
      const view = turnSide(side, stage.projection.turn);
      const frame = stage.clip(roll ?? body).looped(spent * seconds * 6, view);
      stage.stand(frame, pointBetween(from, barrel, spent), {}, 0.6);
    },
  };
}

export function rubble(at: Point): Flourish {
  return {
    seconds: 4,
    draw: (stage, spent) =>
      stage.stand(stage.clip('props/rubble').still(), at, { alpha: progress(spent, 1, 0.7) }, -0.3),
  };
}

/** Goods fly from where they were handed over to their counter. `counter` is in world pixels. */
export function flightToCounter(
  clip: ClipName,
  from: Point,
  counter: () => Point | undefined,
): Flourish {
  return {
    seconds: 0.75,
    draw(stage, spent) {
      const start = stage.project({ ...from, z: groundHeight(stage.board, from) + 2.2 });
      const { x, y } = pointBetween(start, counter() ?? start, smoothstep(spent * spent));
      const scale = lerp(1, 0.6 / stage.zoom, spent);
      stage.painter.sprite(
        stage.clip(clip).looped(spent * 2),
        x,
        y - 40 * Math.sin(spent * Math.PI),
        DEPTH.signs,
        { scale },
      );
    },
  };
}

/** Rays open behind a thing, in the colour of whoever has gained by it. */
export function sunburst(at: Point, height: number, tint: number): Flourish {
  return {
    seconds: 0.7,
    draw(stage, spent) {
      const { x, y } = stage.above(at, height);
      stage.painter.sprite(
        stage.clip('sign/rays').still(),
        x,
        y,
        stage.projection.nearness(at) + 0.02,
        {
          scale: lerp(0.6, 2.3, Math.sqrt(progress(spent, 0, 0.35))),
          rotation: lively(spent * 0.9),
          tint,
          alpha: progress(spent, 1, 0.5),
        },
      );
    },
  };
}

/** A skull that springs up from a kill by the board, with the count if it is one of a chain. */
export function killTally(at: Point, count: number): Flourish {
  return {
    seconds: 1,
    draw(stage, spent) {
      const { pixel, painter } = stage;
      const { x, y } = stage.above(at, 118 + 22 * pixel * Math.sqrt(spent));
      const spring =
        progress(spent, 0, 0.08) + lively(0.5) * Math.sin(progress(spent, 0, 0.3) * Math.PI);
      const style = {
        scale: 0.7 * pixel * spring,
        tint: COLOUR.selected,
        alpha: progress(spent, 1, 0.8),
      };
      painter.sprite(stage.clip('marker/skull').still(), x, y, DEPTH.signs + 3, style);
      if (count > 1) painter.glyphs(`×${count}`, x + 32 * pixel, y, DEPTH.signs + 3, style);
    },
  };
}

/** The strength of an enemy that had no room to land, flying to the one that it promotes. */
export function wisp(from: Point, to: Point, seconds: number): Flourish {
  return {
    seconds,
    draw(stage, spent) {
      const [start, end] = [stage.above(from, 30), stage.above(to, 60)];
      for (let bead = 5; bead >= 0; bead--) {
        const along = smoothstep(Math.max(0, spent - bead * 0.04));
        const { x, y } = pointBetween(start, end, along);
        stage.painter.sprite(
          stage.clip('fx/glow').still(),
          x,
          y - 110 * Math.sin(along * Math.PI),
          DEPTH.air,
          {
            scale: 0.85 - bead * 0.1,
            tint: bead === 0 ? COLOUR.selected : COLOUR.horde,
          },
        );
      }
    },
  };
}
