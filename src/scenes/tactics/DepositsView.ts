import { DEPOSIT_LOOKS } from '../../app/tactics/looks/props';
import type { Projection } from '../../app/tactics/Projection';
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

/** A felled tree changes the board, and an undo brings other deposits. */
interface Wood {
  readonly board: Board;
  readonly projection: Projection;
  readonly deposits: readonly Deposit[];
  readonly placed: readonly Placed[];
  readonly stumps: readonly Point[];
}

/** Nobody works them at night, so they stand back from the fighting. */
const NIGHT_DIMMING = 0.28;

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
    const { painter, light, time } = stage;
    const { placed, stumps } = this.woodOf(stage, battle, mission);
    const brightness = 1 - NIGHT_DIMMING * light.lampStrength;
    for (const each of placed) {
      const { footX, footY, deposit, depth, clip, variant, scale } = each;
      if (!stage.seesWorld(footX, footY)) continue;
      const { id, x, y, kind, amount } = deposit;
      const shaken = cues.of(id)?.playing('shaken', 0.35);
      const wobble = shaken === undefined ? 0 : Math.sin(shaken * 14) * (1 - shaken);
      const wind = DEPOSIT_LOOKS[kind].sways ? 0.022 * Math.sin(time * 1.3 + x * 0.7 + y * 0.4) : 0;
      const frame = clip.played(1 - amount / DEPOSITS[kind].amount, variant);
      const tint = withAlpha(scaleColour(light.at(deposit), brightness), fading.alphaOf(id));
      painter.stamp(frame, footX, footY, depth, scale, scale, 0, tint, 0, wind + wobble * 0.06);
      painter.replay((each.shadow ??= shadowOf(stage, each)));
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
