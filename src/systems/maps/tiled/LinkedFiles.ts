import { GAME_TILESETS } from '../gameTilesets';
import { LIMITS } from '../limits';
import { MapProblem } from '../MapProblem';
import type { Problems } from '../Problems';
import { plainName } from '../wording';
import { parseAs, shaped } from './parseFile';
import { baseName, pathFrom } from './paths';
import {
  TemplateSchema,
  TilesetSchema,
  type TiledObject,
  type TiledTileset,
  type TiledTilesetLink,
} from './schemas';
import { Tilesets, type PlacedTileset } from './Tilesets';

/** Gives a file's text, or undefined if there is no such file. It may throw a `MapProblem`. */
export type ReadText = (file: string) => Promise<string | undefined>;

export interface Template {
  readonly object: TiledObject;
  /** A template's gid counts from its own tileset, not the map's. */
  readonly tilesets: Tilesets;
}

function gameTileset(path: string): TiledTileset | undefined {
  const tiles = GAME_TILESETS.get(plainName(baseName(path)));
  const json = { tiles: tiles?.map((properties, id) => ({ id, properties })) };
  return tiles && shaped(TilesetSchema, json, { kind: 'tileset' });
}

/** The tilesets and templates that one map names, each read once. */
export class LinkedFiles {
  private readonly tilesets = new Map<string, Promise<TiledTileset | undefined>>();
  private readonly templates = new Map<string, Promise<Template | undefined>>();

  constructor(
    private readonly readText: ReadText,
    private readonly problems: Problems,
  ) {}

  async tilesetsOf(holder: string, links: readonly TiledTilesetLink[]): Promise<Tilesets> {
    this.checkCount(links.length);
    // All are asked for at once, as each may be a download.
    const placed = links.map(async (link): Promise<PlacedTileset> => {
      const tileset = link.source ? await this.tileset(pathFrom(holder, link.source)) : link;
      return { firstgid: link.firstgid, tileset };
    });
    return new Tilesets(await Promise.all(placed));
  }

  template(path: string): Promise<Template | undefined> {
    return this.once(this.templates, path, async () => {
      const text = await this.readText(path);
      if (text === undefined) {
        this.problems.add({ code: 'missingTemplate', path });
        return undefined;
      }
      const { object, tileset } = parseAs('template', TemplateSchema, text);
      return { object, tilesets: await this.tilesetsOf(path, tileset ? [tileset] : []) };
    });
  }

  private tileset(path: string): Promise<TiledTileset | undefined> {
    return this.once(this.tilesets, path, async () => {
      const text = await this.readText(path);
      const tileset =
        text === undefined ? gameTileset(path) : parseAs('tileset', TilesetSchema, text);
      if (!tileset) this.problems.add({ code: 'missingTileset', path });
      return tileset;
    });
  }

  private once<T>(
    known: Map<string, Promise<T | undefined>>,
    path: string,
    read: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    if (!known.has(path)) this.checkCount(this.tilesets.size + this.templates.size + 1);
    const result = known.get(path) ?? this.problems.attempt(read, path);
    known.set(path, result);
    return result;
  }

  private checkCount(count: number): void {
    if (count > LIMITS.linkedFiles) throw new MapProblem({ code: 'tooManyLinkedFiles' });
  }
}
