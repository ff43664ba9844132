import { SALVAGE_LOOKS } from '../../app/tactics/looks/props';
import { lively } from '../../platform/presentation';
import type { Salvage } from '../../systems/tactics/battle';
import { STROKES_TO_DIG } from '../../systems/tactics/finds';
import { cropped } from '../drawing/Clip';
import { WHITE } from '../drawing/colour';
import { DEPTH, LAYER } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

/** Finds are drawn larger than they are carried, to be seen from across the island. */
const SCALE = 1.2;
/** World pixels that one lies below the ground before it is dug. */
const BURIAL = 16;
const PROGRESS_DOTS = 18;

/** A find, in a pool of light. It rises out of its mound as it is dug, inside a ring that fills. */
export function drawFind(stage: Stage, find: Salvage): void {
  if (!stage.seesGround(find.x, find.y)) return;
  const { painter, time } = stage;
  const { x, y } = stage.foot(find);
  const depth = stage.projection.nearness(find);
  const buried = (find.buried ?? 0) / STROKES_TO_DIG;
  const tint = stage.light.at(find, 0.6);

  painter.sprite(stage.clip('sign/rays').still(), x, y - 34, depth - 0.3, {
    scale: 1.7 + 0.15 * stage.pulse(0.6),
    rotation: lively(time * 0.35),
    tint: COLOUR.selected,
  });
  if (buried > 0) stage.stand(stage.clip('find/mound').still(), find, { scale: SCALE, tint }, -0.2);
  else stage.shadow(find, 0.8);

  const frame = stage.clip(SALVAGE_LOOKS[find.kind].clip).looped(time * 1.4);
  const sunk = BURIAL * buried;
  const shown = cropped(frame, {
    left: 0,
    top: 0,
    right: 1,
    bottom: 1 - (sunk * 0.9) / frame.height,
  });
  painter.sprite(shown, x, y + sunk * 0.4, depth - 0.1, { scale: SCALE, tint });

  if (buried === 0 || buried === 1) {
    stage.decal('sign/dashedRing', find, LAYER.line, {
      size: 1,
      heading: lively(time * 14),
      tint: COLOUR.selected,
    });
    return;
  }
  for (let dot = 0; dot < PROGRESS_DOTS; dot++) {
    const angle = (dot / PROGRESS_DOTS) * Math.PI * 2;
    const isDone = dot < (1 - buried) * PROGRESS_DOTS;
    painter.sprite(
      stage.clip('marker/badge').still(),
      x + 54 * Math.sin(angle),
      y - 30 - 54 * Math.cos(angle),
      DEPTH.air,
      {
        scale: isDone ? 0.42 : 0.26,
        tint: isDone ? COLOUR.selected : WHITE,
      },
    );
  }
}
