/** Past any of these a map is refused, before the work or the memory is spent. */
export const LIMITS = {
  cellsASide: 128,
  level: 15,
  fileBytes: 8 * 1024 * 1024,
  groupDepth: 32,
  /** XML elements, or JSON objects and arrays, in one file. */
  parts: 200_000,
  layers: 1000,
  objects: 5000,
  /** The tilesets and templates of one map. */
  linkedFiles: 200,
  /** In one layer of an infinite map, painted or not. */
  chunks: 2048,
  chunkCells: 512 * 512,
  /** Tiled's files in one import, once unzipped. */
  givenFiles: 500,
  givenBytes: 24 * 1024 * 1024,
  nights: 100,
  enemiesANight: 999,
  /** The last in which enemies may arrive. */
  round: 99,
} as const;
