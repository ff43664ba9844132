import { wrap } from '../../core/numbers';
import type { Point } from '../../core/point';
import type { TiledMap } from './schemas';

export interface ObjectShape extends Point {
  readonly width: number;
  readonly height: number;
  /** In degrees, clockwise on the screen, about x and y. */
  readonly rotation: number;
  /** A tile object's alignment. Other shapes have none. */
  readonly alignment?: string;
  /** How far a tile object's picture is drawn from its anchor, before it is turned. */
  readonly offset?: Point;
}

/** Bhaskara's sine, which is exact at right angles and the same in every engine. */
function sine(degrees: number): number {
  const angle = wrap(degrees, 180);
  const arch = angle * (180 - angle);
  return ((wrap(degrees, 360) < 180 ? 4 : -4) * arch) / (40500 - arch);
}

/** From a tile object's anchor to the middle of the ground that its picture stands on. */
function towardFoot(map: TiledMap, shape: ObjectShape): Point {
  const { width, height, alignment = '', offset = { x: 0, y: 0 } } = shape;
  const usual = map.orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const anchor = ['', 'unspecified'].includes(alignment) ? usual : alignment;
  const across = anchor.endsWith('left') ? 0 : anchor.endsWith('right') ? 1 : 0.5;
  const down = anchor.startsWith('top') ? 0 : anchor.startsWith('bottom') ? 1 : 0.5;
  const footDepth = Math.min(height, (width * map.tileheight) / map.tilewidth);
  return {
    x: offset.x + (0.5 - across) * width,
    y: offset.y + (1 - down) * height - footDepth / 2,
  };
}

/** From a shape's corner to its middle, in screen pixels. */
function towardMiddle(map: TiledMap, { width, height }: ObjectShape): Point {
  if (map.orientation !== 'isometric') return { x: width / 2, y: height / 2 };
  return { x: ((width - height) * map.tilewidth) / map.tileheight / 4, y: (width + height) / 4 };
}

/** Where Tiled shows an object's middle, in cells. `shift` is its layer's offset, in screen pixels. */
export function middleInCells(map: TiledMap, shape: ObjectShape, shift: Point): Point {
  const { x, y } = (shape.alignment === undefined ? towardMiddle : towardFoot)(map, shape);
  const [sin, cos] = [sine(shape.rotation), sine(shape.rotation + 90)];
  const across = (x * cos - y * sin + shift.x) / map.tilewidth;
  const down = (x * sin + y * cos + shift.y) / map.tileheight;
  // On an isometric map Tiled measures both axes in tile heights.
  return map.orientation === 'isometric'
    ? { x: shape.x / map.tileheight + down + across, y: shape.y / map.tileheight + down - across }
    : { x: shape.x / map.tilewidth + across, y: shape.y / map.tileheight + down };
}
