/** The colours of one region's land. What the rules call grass is dry earth or snow elsewhere. */
export interface Soil {
  readonly cover: string;
  readonly mottle: readonly string[];
  readonly specks: readonly string[];
  /** The patches, flecks and stones of rough ground, and the shade under those stones. */
  readonly rough: readonly [patches: string[], flecks: string[], stones: string[], shade: string];
  /** The scene carries a beach on into the sea, so its ground must match the region's `Look`. */
  readonly sand: readonly [ground: string, mottle: string[], grains: string[]];
  readonly road: readonly [ground: string, mottle: string[], stones: string[], shade: string];
  /** The cover where it hangs over a face. */
  readonly overhang: string;
  readonly bank: readonly [upper: string, lower: string, stones: string[]];
  readonly cliff: readonly [cracks: string, blocks: string[]];
}

export const MEADOW_SOIL: Soil = {
  cover: '#a2dc52',
  mottle: ['#aee35c70', '#95d34c70'],
  specks: ['#b9ea68b0', '#8ccb48a0'],
  rough: [
    ['#86b446', '#8fb84c'],
    ['#9c9a52', '#78a442', '#a59256'],
    ['#d5cfc6', '#bdb7bb'],
    '#67794a',
  ],
  sand: ['#fbe9ad', ['#fff3c480', '#f4dd9a70'], ['#e3c583b0', '#fffadf']],
  road: ['#efcd8c', ['#f7dba0a0', '#e5bd7ba0'], ['#fbe8bd', '#f3dcae', '#e9dfcb'], '#d3a86a'],
  overhang: '#84c844',
  bank: ['#d59a5c', '#c4874e', ['#e9bd84', '#b37544', '#d9c3a8']],
  cliff: ['#857b9c', ['#cbc3cb', '#bdb5c4', '#d6cdcc', '#b3acc0']],
};

export const CANYON_SOIL: Soil = {
  cover: '#f2b064',
  mottle: ['#f8be7470', '#e9a05670'],
  specks: ['#fdd08cb0', '#d98c4ca0'],
  rough: [
    ['#d68f54', '#db9858'],
    ['#c27c50', '#b9a04e', '#cc8450'],
    ['#f0d2b4', '#d9b6a4'],
    '#96583e',
  ],
  sand: MEADOW_SOIL.sand,
  road: ['#fbdfae', ['#ffebc4a0', '#f2cc98a0'], ['#fff2d8', '#f6d8b8', '#e8b890'], '#d99a68'],
  overhang: '#e89c54',
  bank: ['#d9764a', '#c2603f', ['#ee9c66', '#a84c38', '#e8b890']],
  cliff: ['#6e3448', ['#c9573f', '#eaa06c', '#b04a42', '#d96c48']],
};

export const FROST_SOIL: Soil = {
  cover: '#f3f9ff',
  mottle: ['#ffffff90', '#dcebfb70'],
  specks: ['#ffffffe0', '#c8def6a0'],
  rough: [
    ['#c6dbf0', '#cfe2f4'],
    ['#b2cbe8', '#e6f2fd', '#a9c0dc'],
    ['#aab4cc', '#97a2c0'],
    '#7488b4',
  ],
  sand: ['#9fb0d0', ['#b4c4e080', '#8fa0c470'], ['#7484b0b0', '#eef6ff']],
  road: ['#c2b4b8', ['#d8d0d8a0', '#b2a2aaa0'], ['#eef2fa', '#dcdae6', '#cfc6d0'], '#948498'],
  overhang: '#fbfdff',
  bank: ['#9aa6d2', '#8490c4', ['#b8c2e4', '#727cb4', '#a8b4dc']],
  cliff: ['#3a68b8', ['#7cc0f2', '#68aeea', '#92d2f8', '#72b6ee']],
};
