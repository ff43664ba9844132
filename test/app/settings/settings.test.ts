import { expect, it } from 'vitest';
import { interfaceScale, sizesFor } from '../../../src/app/settings/interfaceScale';
import { createSave, decodeSave } from '../../../src/systems/progress/save';
import { createSettings, INTERFACE_SIZES } from '../../../src/systems/progress/settings';

const reopened = (settings) => decodeSave(JSON.stringify({ ...createSave(), settings })).save;

it('gives a bad setting its default, and keeps the others and the save', () => {
  expect(reopened({ music: 99, quality: 'ultra', effects: 2 }).settings).toEqual({
    ...createSettings(),
    effects: 2,
  });
  for (const settings of [undefined, null, 'loud'])
    expect(reopened(settings).settings).toEqual(createSettings());
});

it.each([
  [360, 640, ['normal']],
  [390, 844, ['normal', 'large']],
  [844, 390, ['normal', 'large']],
  [1280, 720, ['small', 'normal', 'large']],
])('offers %i×%i only sizes that differ, fit, and keep buttons large', (width, height, sizes) => {
  expect(sizesFor({ width, height })).toEqual(sizes);
  for (const size of INTERFACE_SIZES) {
    const scale = interfaceScale(size, { width, height });
    expect(scale).toBeGreaterThanOrEqual(1);
    expect(Math.min(width, height) / scale).toBeGreaterThan(359.9);
  }
});
