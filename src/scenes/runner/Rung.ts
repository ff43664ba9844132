import { LANE_WIDTH, type Lane } from '../../systems/runner/lanes';
import type { Corners } from '../drawing/Painter';
import type { Projected } from '../drawing/Particles';
import { SEA_LEVEL } from './ChaseCamera';
import type { Picture } from './Picture';
import { CLIFF_SPREAD, KERB_EDGE, ROAD_EDGE, shoreOn, type Section, type Side } from './strip';

const SURF_WIDTH = 1.5;

/** From the road's edge out to the end of the surf. */
export type Bank = Readonly<Record<'edge' | 'kerb' | 'shore' | 'foot' | 'surf', Projected>>;

/** A section as it lies on the screen in one frame. The strips on both sides of it share its points. */
export class Rung {
  /** The edges of the lanes, from the left. */
  private readonly edges: Corners<Projected>;
  private left?: Bank;
  private right?: Bank;

  constructor(
    private readonly picture: Picture,
    readonly section: Section,
  ) {
    const { camera } = picture;
    const { middle } = section;
    this.edges = [
      camera.across(middle, -ROAD_EDGE),
      camera.across(middle, -LANE_WIDTH / 2),
      camera.across(middle, LANE_WIDTH / 2),
      camera.across(middle, ROAD_EDGE),
    ];
  }

  edgeOf(lane: Lane, side: Side): Projected {
    return this.edges[(lane + (side < 0 ? 1 : 2)) as 0 | 1 | 2 | 3];
  }

  bank(side: Side): Bank {
    return side < 0 ? (this.left ??= this.project(side)) : (this.right ??= this.project(side));
  }

  private project(side: Side): Bank {
    const { camera, now } = this.picture;
    const { middle } = this.section;
    const shore = shoreOn(this.section, side);
    const drop = middle.z - SEA_LEVEL;
    const foot = shore + side * drop * CLIFF_SPREAD;
    const lap = SURF_WIDTH + 0.4 * Math.sin(now * 2 + middle.distance * 0.5);
    return {
      edge: this.edgeOf(side, side),
      kerb: camera.across(middle, side * KERB_EDGE),
      shore: camera.across(middle, shore),
      foot: camera.across(middle, foot, -drop),
      surf: camera.across(middle, foot + side * lap, -drop),
    };
  }
}

export interface Rungs {
  readonly near: Rung;
  readonly far: Rung;
}
