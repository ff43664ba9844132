import { DEPOSIT_LOOKS } from '../../app/tactics/looks/props';
import type { Projection } from '../../app/tactics/Projection';
import { lerp, smoothstep } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import type { Battle, Deposit } from '../../systems/tactics/battle';
import { DEPOSITS } from '../../systems/tactics/content/resources';
import type { Mission } from '../../systems/tactics/mission';
import { cellAt, type Board } from '../../systems/tactics/terrain/board';
import type { Clip } from '../drawing/Clip';
import { scaleColour, withAlpha } from '../drawing/colour';
import { QuadQueue } from '../drawing/QuadQueue';
import type { AnimationCues } from './AnimationCues';
import type { OcclusionFade } from './OcclusionFade';
import type { Stage } from './Stage';

/** What a tree or a rock keeps for as long as the view is the same. */
interface Placed {
  readonly footX: number;
  readonly footY: number;
  readonly deposit: Deposit;
  readonly depth: number;
  readonly clip: Clip;
  readonly variant: number;
  readonly scale: number;
  /** Laid when it is first seen. */
  shadow: QuadQueue | undefined;
}

/** What has been placed. It is redone when the board, the view or (after an undo) the list changes. */
interface Wood {
  readonly board: Board;
  readonly projection: Projection;
  readonly deposits: readonly Deposit[];
  readonly placed: readonly Placed[];
  readonly stumps: readonly Point[];
}

/** They are dimmed at night, and more when low, so that the fighters stand out. */
const NIGHT_DIMMING = 0.28;
const LOW_DIMMING = 0.12;
/** A low tree keeps this share of the width that it would lose, so that it still fills its cell. */
const LOW_SPREAD = 0.45;
const GROWING_SECONDS = 1.1;

/** Trees, rocks and stumps. */
export class DepositsView {
  private wood?: Wood;

  draw(
    stage: Stage,
    battle: Battle,
    mission: Mission,
    cues: AnimationCues,
    fading: OcclusionFade,
  ): void {
    const { painter, light, time, scenery } = stage;
    const { placed, stumps } = this.woodOf(stage, battle, mission);
    const brightness = 1 - NIGHT_DIMMING * light.lampStrength;
    for (const each of placed) {
      const { footX, footY, deposit, depth, clip, variant, scale } = each;
      if (!stage.seesWorld(footX, footY)) continue;
      const { id, x, y, kind, amount } = deposit;
      const cued = cues.of(id);
      const shaken = cued?.playing('shaken', 0.35);
      const wobble = shaken === undefined ? 0 : Math.sin(shaken * 14) * (1 - shaken);
      const wind = DEPOSIT_LOOKS[kind].sways ? 0.022 * Math.sin(time * 1.3 + x * 0.7 + y * 0.4) : 0;
      const frame = clip.played(1 - amount / DEPOSITS[kind].amount, variant);
      const low = scenery.shareOf(id);
      const grown = cued?.playing('grew', GROWING_SECONDS) ?? 1;
      // It overshoots a little before it settles.
      const whole =
        grown === 1 ? scale : scale * (smoothstep(grown) + 0.3 * grown * Math.sin(grown * Math.PI));
      const size =
        low === 0 ? whole : (whole * scenery.heightOf(deposit)) / DEPOSIT_LOOKS[kind].height;
      const shade = scaleColour(light.at(deposit), brightness * (1 - LOW_DIMMING * low));
      const tint = withAlpha(shade, fading.alphaOf(id));
      const width = lerp(size, whole, LOW_SPREAD);
      painter.stamp(frame, footX, footY, depth, width, size, 0, tint, 0, wind + wobble * 0.06);
      if (low < 0.5 && grown > 0.5) painter.replay((each.shadow ??= shadowOf(stage, each)));
      else stage.shadow(deposit, 0.9);
    }
    for (const stump of stumps) stage.stand(stage.clip('nature/stump').still(), stump, {}, -0.3);
  }

  private woodOf(stage: Stage, { board, deposits }: Battle, mission: Mission): Wood {
    const { projection } = stage;
    const known = this.wood?.projection === projection ? this.wood : undefined;
    if (known?.board === board && known.deposits === deposits) return known;
    const kept = new Map(known?.placed.map((each) => [each.deposit, each]));
    const placed = deposits.map((deposit) => kept.get(deposit) ?? place(stage, deposit));
    const stumps = mission.deposits.filter((planted) => {
      const { deposit, building } = cellAt(board, planted);
      return planted.kind === 'tree' && deposit === null && building === null;
    });
    return (this.wood = { board, projection, deposits, placed, stumps });
  }
}

function place(stage: Stage, deposit: Deposit): Placed {
  const { x, y, kind } = deposit;
  const foot = stage.foot(deposit);
  return {
    footX: foot.x,
    footY: foot.y,
    deposit,
    depth: stage.projection.nearness(deposit),
    clip: stage.clip(`${stage.look.growth}/${kind}`),
    variant: Math.floor(noiseAt(x, y, 40) * 6),
    scale: 0.92 + noiseAt(x, y, 41) * 0.14,
    shadow: undefined,
  };
}

function shadowOf(stage: Stage, { deposit, variant }: Placed): QuadQueue {
  const quads = new QuadQueue();
  const frame = stage.clip(`${stage.look.growth}/${deposit.kind}-shadow`).still(variant);
  stage.painter.record(quads, () => stage.shadow(deposit, frame));
  return quads;
}
