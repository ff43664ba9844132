import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import type { PackedClips } from '../../../src/platform/art/atlasFormat';
import { dyeCloths, type Rgb } from '../../../src/platform/art/dye';
import { ATLASES, type AtlasName } from '../../../src/platform/art/generated';
import { dyeingOf, DYES } from '../../../src/scenes/drawing/dyeing';

const PAGE = { width: 100, height: 50 };
const FRAME = [0, 10, 5, 20, 25, 0, 0] as const;

/** In sun and in shade. */
const UNDYED: Record<string, Rgb[]> = {
  skin: [
    [255, 203, 158],
    [194, 143, 145],
  ],
  steel: [
    [207, 220, 238],
    [153, 156, 221],
  ],
  outline: [[42, 33, 64]],
};

const WEARERS: [AtlasName, string][] = [
  ['knight', 'knight/idle'],
  ['knightPlate', 'knightPlate/idle'],
  ['rangerTunic', 'rangerTunic/idle'],
  ['warden', 'warden/idle'],
  ['harpooner', 'harpooner/idle'],
  ['alchemist', 'alchemist/idle'],
  ['mason', 'mason/idle'],
  ['keep', 'keep/body'],
  ['runCast', 'run/knight/sprint'],
  ['runMason', 'run/mason/sprint'],
  ['runRoad', 'run/fort/gatehouse'],
];

function clothsOf(clip: string) {
  return dyeingOf('violet', { [clip]: { views: [[FRAME]] } }, 0, PAGE).frames[0].cloths;
}

/** Dyes one row of pixels, as a part of this clip. */
function dyedRow(clip: string, row: Rgb[], dye = DYES.violet): number[][] {
  const data = Uint8ClampedArray.from(row.flatMap((colour) => [...colour, 255]));
  dyeCloths({ width: row.length, data }, clothsOf(clip), dye);
  return row.map((_, pixel) => [...data.subarray(pixel * 4, pixel * 4 + 3)]);
}

describe('a dye', () => {
  it('gives cloth in full sun its own colour, and keeps a fold darker', () => {
    const [lit, fold] = dyedRow('ranger/idle', [
      [22, 163, 114],
      [11, 82, 57],
    ]);
    expect(lit).toEqual(DYES.violet);
    expect(fold).toEqual(DYES.violet.map((channel) => expect.closeTo(channel / 2, -0.5)));
  });

  it('takes a highlight beside cloth, but not the same colour elsewhere', () => {
    const pale: Rgb = [139, 209, 185];
    const [, beside, , away] = dyedRow('ranger/idle', [[22, 163, 114], pale, [9, 9, 9], pale]);
    expect(beside[2]).toBeGreaterThan(beside[1]);
    expect(away).toEqual(pale);
  });

  it('does not take one cloth, once dyed, for another', () => {
    expect(dyedRow('knight/idle', [[53, 136, 242]], DYES.crimson)).toEqual([DYES.crimson]);
  });

  it.each(WEARERS)('leaves skin, steel and outlines alone in %s', (_, clip) => {
    const row = Object.values(UNDYED).flat();
    expect(dyedRow(clip, row)).toEqual(row);
  });

  it.each(WEARERS)(
    'finds the cloth that is baked in %s, and changes no alpha',
    async (atlas, clip) => {
      const { clips, pages } = ATLASES[atlas];
      const table: PackedClips = JSON.parse(readFileSync(`public/${clips}`, 'utf8'));
      const [page, left, top, width, height] = table[clip].views[0][0];
      const before = await sharp(`public/${pages[page].file}`)
        .extract({ left, top, width, height })
        .raw()
        .toBuffer();
      const data = Uint8ClampedArray.from(before);
      dyeCloths({ width, data }, clothsOf(clip), DYES.violet);

      const alphas = (pixels: Uint8Array | Uint8ClampedArray) =>
        Buffer.from(pixels.filter((_, at) => at % 4 === 3));
      expect(alphas(data).equals(alphas(before))).toBe(true);
      const drawn = alphas(before).filter(Boolean).length;
      const changed = before.filter((green, at) => at % 4 === 1 && green !== data[at]).length;
      expect(changed / drawn).toBeGreaterThan(0.03);
      expect(changed / drawn).toBeLessThan(0.65);
    },
  );
});

describe('what is dyed on a page', () => {
  const clips: PackedClips = {
    'knight/draw': { views: [[FRAME]] },
    'knight/sheathe': { views: [[FRAME]] },
    'run/gem': { views: [[[1, 0, 0, 9, 9, 0, 0]]] },
  };

  it('is each of a hero’s frames, once', () => {
    expect(dyeingOf('gold', clips, 0, PAGE)).toMatchObject({
      dye: DYES.gold,
      frames: [{ left: 0.1, top: 0.1, right: 0.3, bottom: 0.6 }],
    });
  });

  it('is nothing where there is no hero, or no dye', () => {
    expect(dyeingOf('gold', clips, 1, PAGE)).toBeUndefined();
    expect(dyeingOf('own', clips, 0, PAGE)).toBeUndefined();
  });
});
