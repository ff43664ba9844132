import { removeItem } from '../../systems/core/lists';
import { stripsBetween } from './cutStrips';
import { drawMesh } from './drawMesh';
import { drawBunting } from './drawBunting';
import { layRails } from './layRails';
import { layBanks } from './layBanks';
import { crumblingLanes, layCrumblingPlanks, layLanes } from './layLanes';
import { Mesh } from './Mesh';
import type { RunDrawContext } from './RunDrawContext';
import { isGateway, layScenery } from './scenery';
import type { Strip } from './strip';

/**
 * Metres of road kept beyond the view, since tall scenery behind it and low scenery ahead of it
 * still show.
 */
const MARGIN_BEHIND = 11;
const MARGIN_AHEAD = 8;
/** Metres of road added to the mesh at a time. A few strips together cost little more than one. */
const LAID_AT_ONCE = 9;

/** The road, the land beside it and what stands there. A strip is laid when it comes into sight. */
export class Causeway {
  private readonly mesh = new Mesh();
  private readonly planks = new Mesh();
  /** One for each of the mesh's pieces. */
  private laid: Strip[] = [];
  /** Those of them with parts that are drawn afresh on each frame. */
  private moving: Strip[] = [];
  /** Metres along the road: where the first strip begins, and where the last ends. */
  private start = Infinity;
  private end = 0;
  private artRevision = 0;

  constructor(private readonly picture: RunDrawContext) {}

  draw(): void {
    const { picture, planks } = this;
    this.keepInSight();
    drawMesh(picture, this.mesh);
    for (const strip of this.moving) {
      if (crumblingLanes(strip).length > 0) {
        planks.clear();
        layCrumblingPlanks(planks, picture, strip);
        drawMesh(picture, planks);
      }

      if (isGateway(strip)) drawBunting(picture, strip);
    }
  }

  private keepInSight(): void {
    const { track, distance, camera, painter } = this.picture;
    const from = distance - camera.behind - MARGIN_BEHIND;
    const to = distance + camera.reach + MARGIN_AHEAD;
    // Art that arrives later replaces stand-ins.
    const isFresh = this.artRevision === painter.art.revision;
    if (isFresh && this.start <= from && to <= this.end) return;
    this.artRevision = painter.art.revision;

    const wanted = stripsBetween(track, from, to + LAID_AT_ONCE);
    const passed = isFresh ? this.laid.findIndex((strip) => strip === wanted[0]) : -1;
    if (passed < 0) {
      this.mesh.clear();
      this.laid = [];
      this.moving = [];
    }
    for (const strip of this.laid.splice(0, passed)) {
      this.mesh.dropFirstPiece();
      removeItem(this.moving, strip);
      if (strip.twin) removeItem(this.moving, strip.twin);
    }
    for (const strip of wanted.slice(this.laid.length)) this.lay(strip);
    this.start = this.laid[0]?.near.middle.distance ?? Infinity;
    this.end = this.laid.at(-1)?.far.middle.distance ?? 0;
  }

  private lay(strip: Strip): void {
    const { picture, mesh } = this;

    const { twin } = strip;
    const layWay = (way: Strip): void => {
      layLanes(mesh, picture, way);
      if (way.surface === 'bridge') layRails(mesh, picture, way);
      else layBanks(mesh, picture, way);
      layScenery(mesh, picture, way);
    };
    mesh.addPiece(() => {
      if (!twin) {
        layWay(strip);
        return;
      }
      // Where the ways overlap, each has its own half of the road.
      const { x } = strip.segment.start;
      mesh.within({ x, side: -1 }, () => layWay(strip));
      mesh.within({ x, side: 1 }, () => layWay(twin));
    });
    this.laid.push(strip);
    for (const way of twin ? [strip, twin] : [strip])
      if (isGateway(way) || crumblingLanes(way).length > 0) this.moving.push(way);
  }
}
