import { TOP_DOWN_CAMERA, variants } from '../kit/cameras';
import type {
  Clip,
  ModelClip,
  Moment,
  PaintedClip,
  ShadowClip,
  Size,
  Still,
} from '../kit/definitions';
import { group, times, type Part } from '../kit/part';
import { paintRaster, stack } from './canvas';
import { Stage } from './photograph';
import {
  trim,
  type Raster,
  type RenderedClip,
  type RenderedStill,
  type ScreenPoint,
  type Sprite,
} from './sprite';

const OUTLINE = 1.45;
const STILL = { outline: 2.4, pitch: 18, yaw: -24 };
/** Cells that a shadow falls along grid +x and -y for each unit of height. */
const SHADOW_SLANT = 0.24;
const SHADOW_MARGIN = 12;

interface Shot {
  readonly sprite: Sprite;
  readonly points?: readonly (readonly [name: string, point: ScreenPoint])[];
}

function asSwatch(raster: Raster): Sprite {
  return { ...raster, pivotX: 0, pivotY: 0, isSwatch: true };
}

function turnedModel(clip: ModelClip | ShadowClip, moment: Moment): Part {
  return group(clip.model(moment)).turned(0, clip.views?.[moment.view] ?? 0);
}

function shootModel(clip: ModelClip, moment: Moment): Shot {
  const { camera, swatch, grounded, halo = 0 } = clip;
  const { scale } = camera;
  const stage = new Stage(turnedModel(clip, moment), camera);
  if (swatch) {
    const [width, height] = swatch;
    const framing = { width, height, pivotX: width / 2, pivotY: height / 2 };
    return { sprite: asSwatch(stage.photograph({ scale, framing, outline: 0, grounded })) };
  }
  const outline = clip.outline === false ? 0 : (clip.outline ?? OUTLINE);
  const framing = stage.framing(scale, outline + 2 * halo + 1);
  let sprite = stage.photograph({ scale, framing, outline, grounded });
  if (halo > 0) {
    const glow = [sprite, `blur(${halo / 2}px) saturate(1.8)`] as const;
    sprite = { ...framing, ...stack([sprite.width, sprite.height], [glow, [sprite, 'none']]) };
  }
  return { sprite: trim(sprite), points: stage.namedPoints(scale) };
}

/** Leans a model over so that, from above, it covers just what its shadow would. */
function slanted(model: Part): Part {
  const leaning = group(model);
  leaning.matrixAutoUpdate = false;
  leaning.matrix.makeShear(0, 0, SHADOW_SLANT, -SHADOW_SLANT, 0, 0);
  return leaning;
}

function shootShadow(clip: ShadowClip, moment: Moment): Shot {
  const { scale } = TOP_DOWN_CAMERA;
  const upright = (): Part => turnedModel(clip, moment);
  const both = new Stage(group(upright(), slanted(upright())), TOP_DOWN_CAMERA);
  const framing = both.framing(scale, SHADOW_MARGIN);
  const silhouette = (model: Part): Raster =>
    new Stage(model, TOP_DOWN_CAMERA).photograph({ scale, framing, outline: 0, grounded: true });
  const shadow = stack(
    [framing.width, framing.height],
    [
      [silhouette(upright()), 'brightness(0) blur(3.5px) opacity(0.6)'],
      [silhouette(slanted(upright())), 'brightness(0) blur(1.3px) opacity(0.7)'],
    ],
  );
  return { sprite: trim({ ...framing, ...shadow }) };
}

function shootPainted(clip: PaintedClip, moment: Moment): Shot {
  const raster = paintRaster(clip.size, (context) => clip.paint(context, moment));
  if (clip.swatch) return { sprite: asSwatch(raster) };
  const [pivotX, pivotY] = clip.pivot ?? [raster.width / 2, raster.height / 2];
  return { sprite: trim({ ...raster, pivotX, pivotY }) };
}

function shoot(clip: Clip, moment: Moment): Shot {
  switch (clip.kind) {
    case 'model':
      return shootModel(clip, moment);
    case 'shadow':
      return shootShadow(clip, moment);
    case 'painted':
      return shootPainted(clip, moment);
  }
}

export function renderClip(clip: Clip): RenderedClip {
  const { frames = 1, loop, views = variants(1) } = clip;
  const steps = loop ? frames : Math.max(1, frames - 1);
  const shots = times(typeof views === 'number' ? views : views.length, (view) =>
    times(frames, (frame) => shoot(clip, { view, frame, time: frame / steps })),
  );
  const points: Record<string, ScreenPoint[]> = {};
  for (const [name, point] of shots.flatMap(([first]) => first?.points ?? [])) {
    (points[name] ??= []).push(point);
  }
  return { views: shots.map((view) => view.map(({ sprite }) => sprite)), points };
}

export function renderStill(still: Still, size: Size): RenderedStill {
  const { outline, pitch, yaw } = { ...STILL, ...still };
  const stage = new Stage(still.model(), { pitch, yaw });
  const { scale, framing } = stage.fitted(size, outline + 1.5);
  const points = stage
    .namedPoints(scale)
    .map(([name, [x, y]]): [string, ScreenPoint] => [
      name,
      [
        Math.round((100 * (framing.pivotX + x)) / framing.width),
        Math.round((100 * (framing.pivotY + y)) / framing.height),
      ],
    ]);
  return { ...stage.photograph({ scale, framing, outline }), points: Object.fromEntries(points) };
}
