import { WATER_DEPTH } from '../../app/tactics/terrainGeometry';
import { progress, smoothstep } from '../../systems/core/numbers';
import { distanceBetween, type Point } from '../../systems/core/point';
import { noiseAt } from '../../systems/core/random';
import type { Battle } from '../../systems/tactics/battle';
import { cellAt, neighboursOf, pointOf } from '../../systems/tactics/terrain/board';
import { cellsAround } from '../../systems/tactics/terrain/range';
import { multiplyColours, withAlpha } from '../drawing/colour';
import type { Corners } from '../drawing/Painter';
import { DEPTH } from './DrawOrder';
import { GroundChunks } from './GroundChunks';
import type { Stage } from './Stage';
import { isBeach } from './terrainPieces';

/** The sea goes darker at night than the land, which has to stay readable. */
export const NIGHT_SEA = 0x16286a;
const COLOURS = { wash: 0xa6f3ec, foam: 0xffffff };
const SHALLOWS_CELLS = 4;
/** World pixels between wavelets. */
const WAVE_SPACING = 190;

interface Shallow extends Point {
  readonly alpha: Corners<number>;
}

function squareAt(stage: Stage, { x, y }: Point, half: number, z: number): Corners<Point> {
  const corner = (dx: number, dy: number): Point =>
    stage.projection.toWorld(x + dx * half, y + dy * half, z);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** The shallows, the surf and the waves. The deep is the camera's background. */
export class SeaView {
  private readonly shallows: GroundChunks<Shallow>;
  private readonly shore: GroundChunks<Point>;
  private readonly reefs: Point[] = [];

  constructor({ board, landings }: Pick<Battle, 'board' | 'landings'>) {
    const isLand = (at: Point): boolean => cellAt(board, at).ground !== 'water';
    const isShore = (at: Point): boolean =>
      isLand(at) && neighboursOf(board, at).filter(isLand).length < 8;
    this.shore = new GroundChunks(
      board.cells.map((_, index) => pointOf(board, index)).filter(isShore),
    );
    const shallows: Shallow[] = [];
    for (let y = -SHALLOWS_CELLS; y < board.height + SHALLOWS_CELLS; y++) {
      for (let x = -SHALLOWS_CELLS; x < board.width + SHALLOWS_CELLS; x++) {
        if (isLand({ x, y }) && !isShore({ x, y })) continue;
        const land = cellsAround(board, { x, y }, SHALLOWS_CELLS + 1).filter(isLand);
        const gap = (dx: number, dy: number): number =>
          Math.min(...land.map((at) => Math.hypot(at.x - x - dx, at.y - y - dy)));
        const depth = (dx: number, dy: number): number =>
          smoothstep(progress(gap(dx, dy), SHALLOWS_CELLS + 0.4, 0.2));
        const alpha: Corners<number> = [
          depth(-0.5, -0.5),
          depth(0.5, -0.5),
          depth(0.5, 0.5),
          depth(-0.5, 0.5),
        ];
        if (alpha.some((corner) => corner > 0)) shallows.push({ x, y, alpha });
        if (
          gap(0, 0) > 1.9 &&
          gap(0, 0) < 3.2 &&
          noiseAt(x, y, 30) < 0.05 &&
          landings.every((landing) => distanceBetween(landing, { x, y }) > 5)
        )
          this.reefs.push({ x, y });
      }
    }
    this.shallows = new GroundChunks(shallows);
  }

  draw(stage: Stage): void {
    const { painter, light, time, board } = stage;
    const { dry, wet } = stage.look.beach;
    const white = stage.clip('fx/white').still();
    const pad = stage.clip('marker/pad').still();
    const lay = (at: Point, half: number, z: number, layer: number, colour: number): void => {
      const tint = multiplyColours(colour, colour === dry ? light.at(at) : light.ambient);
      painter.quad(pad, squareAt(stage, at, half, z), DEPTH.sea + layer, { tint });
    };
    const swell = ({ x, y }: Point, lag: number): number =>
      Math.sin(time * 1.5 - lag + x * 0.55 + y * 0.35);

    const tint = multiplyColours(stage.look.sea.shallows, light.ambient);
    for (const { sheet, items } of this.shallows.inView(stage)) {
      sheet.draw(painter, [stage.projection, tint], () => {
        for (const at of items) {
          const square = squareAt(stage, at, 0.5, -WATER_DEPTH);
          painter.quad(white, square, DEPTH.sea, { tint, alpha: at.alpha });
        }
      });
    }
    this.drawWaves(stage);
    for (const at of this.shore.inView(stage).flatMap(({ items }) => items)) {
      const beach = isBeach(cellAt(board, at));
      const reach = beach ? 0.86 : 0.66;
      lay(at, reach + 0.2 + 0.08 * swell(at, 0.9), -WATER_DEPTH, 2, COLOURS.wash);
      lay(at, reach + 0.045 * swell(at, 0), -WATER_DEPTH, 3, COLOURS.foam);
      if (!beach) continue;
      lay(at, 0.73, -WATER_DEPTH * 0.7, 4, wet);
      lay(at, 0.66, 0, 5, dry);
    }
    for (const at of this.reefs) {
      if (!stage.seesGround(at.x, at.y)) continue;
      lay(at, 0.42 + 0.04 * swell(at, 0), -WATER_DEPTH, 3, COLOURS.wash);
      stage.stand(stage.clip('nature/reef').still(at.x + at.y * 2), at, { tint: light.ambient });
    }
  }

  /** Wavelets are spread over whatever the camera sees, so the sea has no edge. */
  private drawWaves(stage: Stage): void {
    const { view, painter, time, light } = stage;
    const frame = stage.clip('marker/wavelet').still();
    const rowHeight = WAVE_SPACING / 2;
    for (let row = Math.floor(view.top / rowHeight) - 1; row * rowHeight < view.bottom; row++) {
      for (
        let column = Math.floor(view.left / WAVE_SPACING) - 1;
        column * WAVE_SPACING < view.right;
        column++
      ) {
        const cycles = time / 5 + noiseAt(column, row, 31);
        const age = cycles - Math.floor(cycles);
        if (age >= 0.5) continue;
        const alpha = Math.sin(age * Math.PI * 2) * 0.4;
        const x = (column + noiseAt(column, row, 32)) * WAVE_SPACING + age * 60;
        const y = (row + noiseAt(column, row, 33)) * rowHeight;
        const size = 0.7 + alpha;
        painter.stamp(
          frame,
          x,
          y,
          DEPTH.sea + 1,
          size,
          size,
          0,
          withAlpha(light.ambient, alpha),
          0,
        );
      }
    }
  }
}
