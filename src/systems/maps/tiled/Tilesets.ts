import type { Point } from '../../core/point';
import type { Properties, TiledTileset } from './schemas';

/** A gid's other four bits say how its tile is flipped. */
export const TILE_BITS = 0x0fff_ffff;

export interface Tile {
  /** Within its own tileset. */
  readonly id: number;
  readonly class: string;
  readonly properties: Properties;
  /** Which point of it a tile object is placed by. */
  readonly alignment: string;
  /** How far its picture is drawn from that point, in pixels of the picture. */
  readonly offset: Point;
  /** Of its picture, where the tileset says. */
  readonly width?: number;
  readonly height?: number;
}

export interface PlacedTileset {
  readonly firstgid: number;
  /** Absent if its file could not be read. */
  readonly tileset?: TiledTileset;
}

/** Finds the tile that a gid stands for. */
export class Tilesets {
  readonly areAllRead: boolean;
  private readonly placed: readonly PlacedTileset[];
  private readonly indexes = new Map<TiledTileset, Map<number, TiledTileset['tiles'][number]>>();

  constructor(placed: readonly PlacedTileset[]) {
    this.placed = placed.toSorted((a, b) => b.firstgid - a.firstgid);
    this.areAllRead = placed.every(({ tileset }) => tileset);
  }

  tileOf(gid: number): Tile | undefined {
    const plainGid = gid & TILE_BITS;
    const { firstgid = 0, tileset } = this.placed.find((set) => set.firstgid <= plainGid) ?? {};
    if (!tileset) return undefined;
    const index =
      this.indexes.get(tileset) ?? new Map(tileset.tiles.map((tile) => [tile.id, tile]));
    this.indexes.set(tileset, index);
    const id = plainGid - firstgid;
    const tile = index.get(id);
    return {
      id,
      class: tile?.type || tile?.class || '',
      properties: tileset.tileproperties[id] ?? tile?.properties ?? new Map(),
      alignment: tileset.objectalignment,
      offset: tileset.tileoffset,
      width: tile?.width ?? tile?.imagewidth ?? tileset.tilewidth,
      height: tile?.height ?? tile?.imageheight ?? tileset.tileheight,
    };
  }
}
