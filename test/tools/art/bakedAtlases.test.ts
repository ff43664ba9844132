import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import type { PackedClip, PackedClips } from '../../../src/platform/art/atlasFormat';
import { ICON_SHEETS } from '../../../src/platform/art/generated/icons';
import { ATLASES } from '../../../src/platform/art/generated';
import type { Atlas, Clip, Icons } from '../../../tools/art/kit/definitions';

const definitions = new Map(
  Object.entries(
    import.meta.glob<Atlas>('../../../tools/art/atlases/**/*.ts', {
      eager: true,
      import: 'default',
    }),
  ).map(([path, atlas]) => [basename(path, '.ts'), atlas]),
);
const iconFamilies = import.meta.glob<Icons>('../../../tools/art/icons/**/*.ts', {
  eager: true,
  import: 'default',
});

function framesPerView({ views = 1, frames = 1 }: Clip): number[] {
  return new Array<number>(typeof views === 'number' ? views : views.length).fill(frames);
}

test('every atlas and icon that is defined has been baked', () => {
  expect(Object.keys(ATLASES).sort()).toEqual([...definitions.keys()].sort());
  expect(ICON_SHEETS.flatMap(({ names }) => names).sort()).toEqual(
    Object.values(iconFamilies).flatMap(Object.keys).sort(),
  );
});

test('the atlas folder holds just the files that the game names', () => {
  const named = Object.values(ATLASES).flatMap(({ clips, pages }) => [
    clips,
    ...pages.map(({ file }) => file),
  ]);
  expect(readdirSync('public/assets/atlases').sort()).toEqual(
    [...named, ...ICON_SHEETS.map(({ file }) => file)].map((file) => basename(file)).sort(),
  );
});

describe.each(Object.entries(ATLASES))('%s', (name, files) => {
  const baked: PackedClips = JSON.parse(readFileSync(`public/${files.clips}`, 'utf8'));

  test('has the clips, views and frames of its definition', () => {
    const defined = Object.entries(definitions.get(name)?.clips ?? {});
    expect(
      Object.entries(baked).map(([clip, { views }]) => [clip, views.map((view) => view.length)]),
    ).toEqual(defined.map(([clip, definition]) => [clip, framesPerView(definition)]));
  });

  test('has the clip names and the size that its generated module gives', async () => {
    const module = readFileSync(`src/platform/art/generated/${name}.ts`, 'utf8');
    const [, clipType] = module.split('export type Clip');
    expect([...clipType.matchAll(/'(.+?)'/g)].map(([, clip]) => clip)).toEqual(Object.keys(baked));
    for (const { file, width, height, bytes } of files.pages) {
      expect(await sharp(`public/${file}`).metadata()).toMatchObject({ width, height });
      expect(statSync(`public/${file}`).size).toBe(bytes);
    }
  });

  test('can show every clip, or its stand-in, before its late pages come', () => {
    const isEarly = ({ views }: PackedClip): boolean =>
      views.flat().every(([page]) => !files.pages[page].isLate);
    for (const [name, clip] of Object.entries(baked)) {
      if (clip.standIn === null) continue;
      const shown = baked[clip.standIn ?? name];
      expect(isEarly(shown), name).toBe(true);
      expect(shown.views, name).toHaveLength(clip.views.length);
    }
  });
});
