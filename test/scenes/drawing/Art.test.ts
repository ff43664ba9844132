import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ATLASES, type AtlasName } from '../../../src/platform/art/generated';
import { Art } from '../../../src/scenes/drawing/Art';

const texture = { width: 1024, height: 8192 } as never;

function load(art: Art, atlas: AtlasName, { hasLatePages = true, scale = 1 } = {}): Art {
  const { clips, pages } = ATLASES[atlas];
  const places = pages.map(({ width, height, isLate }, index) =>
    isLate && !hasLatePages
      ? undefined
      : { texture, x: 0, y: index * 1024 * scale, width: width * scale, height: height * scale },
  );
  art.set(atlas, JSON.parse(readFileSync(`public/${clips}`, 'utf8')), places);
  return art;
}

it('shows a stand-in whenever a clip’s pages are out, even to whoever kept the clip', () => {
  const art = load(new Art(), 'brute', { hasLatePages: false });
  const attack = art.clip('brute/attack');
  const idle = art.clip('brute/idle').still(2);
  expect(attack.still(2)).toEqual(idle);
  load(art, 'brute');
  expect(attack.still(2)).not.toEqual(idle);
  load(art, 'brute', { hasLatePages: false });
  expect(attack.still(2)).toEqual(idle);
});

it('shows nothing for an overlay that has not come', () => {
  const art = load(new Art(), 'keep', { hasLatePages: false });
  expect(art.clip('keep/lit').still()).toMatchObject({ width: 0, height: 0 });
});

it('draws a shrunk frame at its usual size, from fewer pixels', () => {
  const [whole, half] = [1, 0.5].map((scale) =>
    load(new Art(), 'brute', { scale }).clip('brute/walk').still(3),
  );
  const { width, height, pivotX, pivotY } = whole;
  expect(half).toMatchObject({ width, height, pivotX, pivotY });
  for (const edge of ['u0', 'v0', 'u1', 'v1'])
    expect(Math.abs(half[edge] - whole[edge] / 2)).toBeLessThanOrEqual(1);
});
