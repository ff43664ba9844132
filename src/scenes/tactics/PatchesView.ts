import { PATCH_LOOKS } from '../../app/tactics/looks/patches';
import { offsetBy, SIDES, stepAcross } from '../../systems/core/compass';
import { sumOf } from '../../systems/core/lists';
import { progress } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import type { Battle, Patch } from '../../systems/tactics/battle';
import type { PatchKind } from '../../systems/tactics/content/patches';
import { LAYER } from './DrawOrder';
import type { Stage } from './Stage';

const FADE_SECONDS = 0.25;
/** A fire in its last round burns this much lower. */
const DYING = 0.62;

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** Lays patches on the ground, each joined to its like among them. */
export function layPatches(
  stage: Stage,
  patches: readonly Patch[],
  layer: number,
  alphaOf: (patch: Patch) => number,
): void {
  const kinds = new Map(patches.map((patch) => [keyOf(patch), patch.kind]));
  for (const patch of patches) {
    const { clip, flames } = PATCH_LOOKS[patch.kind];
    const view = sumOf(SIDES, (side) =>
      kinds.get(keyOf(offsetBy(patch, stepAcross(side)))) === patch.kind ? 1 << side : 0,
    );
    const tint = stage.light.at(patch, flames ? 1 : 0.6);
    stage.decal(clip, patch, layer, { view, tint, alpha: alphaOf(patch) });
  }
}

/** Oil, fire and ice on the ground. The rules change it at once, and here one fades into the next. */
export class PatchesView {
  /** As they lay at the last tick. */
  private known = new Map<string, PatchKind>();
  /** The cells that are changing: what lay there, and when the change begins to show. */
  private readonly changes = new Map<string, { was: Patch | undefined; time: number }>();

  noteChange(at: Point, time: number): void {
    const kind = this.known.get(keyOf(at));
    this.changes.set(keyOf(at), { was: kind && { ...at, kind }, time });
  }

  tick({ patches }: Battle, now: number): void {
    if (patches.length + this.known.size > 0)
      this.known = new Map(patches.map((patch) => [keyOf(patch), patch.kind]));
    for (const [key, { time }] of this.changes)
      if (now > time + FADE_SECONDS) this.changes.delete(key);
  }

  draw(stage: Stage, { patches }: Battle): void {
    if (patches.length + this.changes.size === 0) return;
    const shareOf = (at: Point): number => {
      const change = this.changes.get(keyOf(at));
      return change ? progress(stage.time, change.time, change.time + FADE_SECONDS) : 1;
    };
    const fading = [...this.changes.values()].flatMap(({ was }) => was ?? []);
    layPatches(stage, fading, LAYER.patch - 0.1, (patch) => 1 - shareOf(patch));
    layPatches(stage, patches, LAYER.patch, shareOf);
    for (const patch of patches) {
      const { flames } = PATCH_LOOKS[patch.kind];
      const scale = shareOf(patch) * (patch.left === 1 ? DYING : 1);
      if (!flames || scale === 0) continue;
      const noise = noiseAt(patch.x, patch.y);
      const frame = stage.clip(flames).looped(stage.time * 1.4 + noise, Math.floor(noise * 3));
      stage.stand(frame, patch, { scaleY: scale, tint: stage.light.at(patch, 1) }, -0.2);
    }
  }
}
