import { stripsBetween } from './cutStrips';
import { drawBunting, drawRails } from './drawRopes';
import { layBanks } from './layBanks';
import { hasMovingFloor, layLanes } from './layLanes';
import { Mesh } from './Mesh';
import type { Picture } from './Picture';
import { isGateway, layScenery } from './scenery';
import type { Strip } from './strip';

/** What stands behind the camera's foot, or low and far, still reaches onto the screen. */
const MARGIN_BEHIND = 11;
const MARGIN_AHEAD = 8;

interface Laid {
  readonly mesh: Mesh;
  readonly moves: boolean;
  /** Art that arrives later replaces stand-ins. */
  readonly atlasCount: number;
}

/** The road, the land beside it and what stands there. A strip is laid when it comes into sight. */
export class Causeway {
  private readonly laid = new WeakMap<Strip, Laid>();

  constructor(private readonly picture: Picture) {}

  draw(): void {
    const { picture } = this;
    const { track, distance, camera } = picture;
    const from = distance - camera.behind - MARGIN_BEHIND;
    for (const strip of stripsBetween(track, from, distance + camera.reach + MARGIN_AHEAD)) {
      const { mesh, moves } = this.lay(strip);
      mesh.draw(picture);
      if (moves) {
        const floor = new Mesh();
        layLanes(floor, picture, strip);
        floor.draw(picture);
      }
      if (strip.surface === 'bridge') drawRails(picture, strip);
      if (isGateway(strip)) drawBunting(picture, strip);
    }
  }

  private lay(strip: Strip): Laid {
    const { picture } = this;
    const { atlasCount } = picture.painter.art;
    const known = this.laid.get(strip);
    if (known?.atlasCount === atlasCount) return known;
    const laid = { mesh: new Mesh(), moves: hasMovingFloor(strip), atlasCount };
    if (!laid.moves) layLanes(laid.mesh, picture, strip);
    if (strip.surface !== 'bridge') layBanks(laid.mesh, picture, strip);
    layScenery(laid.mesh, picture, strip);
    this.laid.set(strip, laid);
    return laid;
  }
}
