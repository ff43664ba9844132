import type { PackedClips } from '../../platform/art/atlasFormat';
import type { DyedFrame, Dyeing } from '../../platform/art/decodePage';
import type { Cloth, Rgb } from '../../platform/art/dye';
import type { Colour } from '../../systems/catalog/finery';
import type { Size } from './columnLayout';

/** As each looks in full sun. The baker reads these too, for the shop's icons. */
export const DYES: Readonly<Record<Exclude<Colour, 'own'>, Rgb>> = {
  crimson: [204, 28, 62],
  forest: [34, 128, 58],
  violet: [142, 72, 228],
  gold: [255, 190, 36],
  midnight: [44, 52, 128],
};

const CLOTHS = {
  blue: { colour: [53, 136, 242], hue: 218, reach: 14, leastSaturation: 0.58, leastChroma: 92 },
  scorched: { colour: [53, 136, 242], hue: 218, reach: 14, leastSaturation: 0.42, leastChroma: 44 },
  red: { colour: [240, 68, 62], hue: 356, reach: 18, leastSaturation: 0.6, leastChroma: 100 },
  green: { colour: [22, 163, 114], hue: 168, reach: 28, leastSaturation: 0.5, leastChroma: 40 },
  teal: { colour: [44, 192, 176], hue: 183, reach: 22, leastSaturation: 0.56, leastChroma: 60 },
  sea: { colour: [10, 162, 192], hue: 196, reach: 18, leastSaturation: 0.4, leastChroma: 60 },
  magenta: { colour: [220, 56, 192], hue: 300, reach: 24, leastSaturation: 0.5, leastChroma: 64 },
  ochre: { colour: [255, 150, 8], hue: 30, reach: 14, leastSaturation: 0.66, leastChroma: 84 },
  yellow: { colour: [255, 216, 74], hue: 45, reach: 10, leastSaturation: 0.5, leastChroma: 100 },
} satisfies Record<string, Cloth>;

/** By the names of clips, since an atlas may also hold what must not be dyed, such as gems. */
const WEARERS: readonly (readonly [clips: RegExp, cloths: readonly Cloth[]])[] = [
  [/^(run\/)?knight/, [CLOTHS.blue, CLOTHS.red]],
  [/^(run\/)?ranger/, [CLOTHS.green]],
  [/^(run\/)?warden/, [CLOTHS.teal]],
  [/^(run\/)?harpooner/, [CLOTHS.sea]],
  [/^(run\/)?alchemist/, [CLOTHS.magenta]],
  [/^(run\/)?mason/, [CLOTHS.ochre]],
  [/^keep\/damaged/, [CLOTHS.scorched, CLOTHS.red]],
  [/^keep\/(body|low|motion)|^run\/fort\/(keep|gatehouse)/, [CLOTHS.blue, CLOTHS.red]],
  [/^run\/fort\/doors/, [CLOTHS.blue]],
  [/^run\/fort\/standard/, [CLOTHS.yellow]],
];

/** What a colour does to one page of an atlas, if anything. */
export function dyeingOf(
  colour: Colour,
  clips: PackedClips,
  pageIndex: number,
  page: Size,
): Dyeing | undefined {
  if (colour === 'own') return undefined;
  // Clips may share a frame, which must be dyed only once.
  const frames = new Map<string, DyedFrame>();
  for (const [name, { views }] of Object.entries(clips)) {
    const cloths = WEARERS.find(([wearer]) => wearer.test(name))?.[1];
    if (!cloths) continue;
    for (const [onPage, x, y, width, height] of views.flat()) {
      if (onPage !== pageIndex) continue;
      frames.set(`${x} ${y}`, {
        left: x / page.width,
        top: y / page.height,
        right: (x + width) / page.width,
        bottom: (y + height) / page.height,
        cloths,
      });
    }
  }
  return frames.size > 0 ? { dye: DYES[colour], frames: [...frames.values()] } : undefined;
}
