import { Color } from 'three';
import { itemAt } from '../../../src/systems/core/lists';
import { noiseAt } from '../../../src/systems/core/random';

/** A colour as it looks in full sun, alone or with a finish. */
export type Paint =
  string | { readonly colour: string; readonly finish: 'matte' | 'glossy' | 'glowing' };

export function glossy(colour: string): Paint {
  return { colour, finish: 'glossy' };
}

export function glowing(colour: string): Paint {
  return { colour, finish: 'glowing' };
}

export const INK = '#2a2140';

export const PAINT = {
  ink: INK,
  white: '#ffffff',
  cream: '#fff1d4',
  bone: '#f3e8c8',
  skin: '#ffcb9e',
  blush: '#ff9a8a',
  mouth: '#7c2440',
  red: '#f0443e',
  darkRed: '#bd2c40',
  orange: '#ff9330',
  yellow: '#ffd84a',
  straw: '#f5cd68',
  green: '#4fb648',
  darkGreen: '#2c8a4c',
  teal: '#2cc0b0',
  blue: '#3588f2',
  navy: '#35458f',
  purple: '#8f52d6',
  darkPurple: '#5a3a96',
  pink: '#ff8fc0',
  leather: '#a5623a',
  darkLeather: '#6f4133',
  wood: '#cf8f4e',
  darkWood: '#8d5535',
  cutWood: '#f7d596',
  stone: '#cfc9c8',
  darkStone: '#8d87a3',
  rot: '#9bd35c',
  darkRot: '#62a354',
  steel: glossy('#cfdcee'),
  iron: glossy('#6f7896'),
  gold: glossy('#ffc531'),
  gem: glossy('#35dcf5'),
  lamplight: glowing('#ffdf7a'),
  ghostlight: glowing('#b6ff5c'),
} as const satisfies Record<string, Paint>;

/** Close tints, for things made of many pieces. */
export type Tints = readonly string[];

export const TINTS = {
  stone: ['#e2dad2', '#d2cbc9', '#c0bac4', '#ece3d3'],
  rock: ['#b4b4c6', '#a3a5bb', '#c4c2cd'],
  plank: ['#dca05a', '#cf8f4e', '#e6b06a'],
  bark: ['#b5743f', '#a56538', '#c2834a'],
  blueTile: ['#3588f2', '#4d9dfa', '#2c76df'],
  redTile: ['#f2603c', '#fb7a48', '#e04e38'],
  thatch: ['#f5c558', '#e9b044', '#fbd672'],
  leaf: ['#66c23e', '#7fd247', '#4eb043'],
  pine: ['#219a62', '#2fb06c', '#48c476'],
  autumn: ['#ff9d2e', '#ffbb3c', '#f47c2c'],
  blossom: ['#ffa9cc', '#ffc6dc', '#f88fbe'],
} as const satisfies Record<string, Tints>;

/** The same tint for the same piece in every bake. */
export function tintOf(tints: Tints, piece: number, row = 0): string {
  return itemAt(tints, Math.floor(noiseAt(piece, row, 7) * tints.length));
}

/** A colour mixed with `fraction` of another. */
export function toward(colour: string, other: string, fraction: number): string {
  const mixed = new Color(colour)
    .convertLinearToSRGB()
    .lerp(new Color(other).convertLinearToSRGB(), fraction);
  return `#${mixed.convertSRGBToLinear().getHexString()}`;
}
