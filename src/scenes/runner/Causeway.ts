import { stripsBetween } from './cutStrips';
import { drawBunting, drawRails } from './drawRopes';
import { layBanks } from './layBanks';
import { crumblingLanes, layCrumblingPlanks, layLanes } from './layLanes';
import { Mesh } from './Mesh';
import type { Picture } from './Picture';
import { isGateway, layScenery } from './scenery';
import type { Strip } from './strip';

/** What stands behind the camera's foot, or low and far, still reaches onto the screen. */
const MARGIN_BEHIND = 11;
const MARGIN_AHEAD = 8;

interface Laid {
  readonly strip: Strip;
  readonly mesh: Mesh;
  readonly crumbles: boolean;
  readonly hasRails: boolean;
  readonly hasBunting: boolean;
}

function holds(laid: Laid | undefined, distance: number): boolean {
  if (!laid) return false;
  const { near, far } = laid.strip;
  return near.middle.distance <= distance && distance < far.middle.distance;
}

/** The road, the land beside it and what stands there. A strip is laid when it comes into sight. */
export class Causeway {
  private inSight: Laid[] = [];
  private atlasCount = 0;

  constructor(private readonly picture: Picture) {}

  draw(): void {
    const { picture } = this;
    this.keepInSight();
    for (const { strip, mesh, crumbles, hasRails, hasBunting } of this.inSight) {
      mesh.draw(picture);
      if (crumbles) {
        const planks = new Mesh();
        layCrumblingPlanks(planks, picture, strip);
        planks.draw(picture);
      }
      if (hasRails) drawRails(picture, strip);
      if (hasBunting) drawBunting(picture, strip);
    }
  }

  private keepInSight(): void {
    const { track, distance, camera, painter } = this.picture;
    // Art that arrives later replaces stand-ins.
    const known = this.atlasCount === painter.art.atlasCount ? this.inSight : [];
    const from = distance - camera.behind - MARGIN_BEHIND;
    const to = distance + camera.reach + MARGIN_AHEAD;
    if (holds(known[0], from) && holds(known.at(-1), to)) return;
    this.atlasCount = painter.art.atlasCount;
    this.inSight = stripsBetween(track, from, to).map(
      (strip) => known.find((laid) => laid.strip === strip) ?? this.lay(strip),
    );
  }

  private lay(strip: Strip): Laid {
    const { picture } = this;
    const mesh = new Mesh();
    const hasRails = strip.surface === 'bridge';
    layLanes(mesh, picture, strip);
    if (!hasRails) layBanks(mesh, picture, strip);
    layScenery(mesh, picture, strip);
    const crumbles = crumblingLanes(strip).length > 0;
    return { strip, mesh, crumbles, hasRails, hasBunting: isGateway(strip) };
  }
}
