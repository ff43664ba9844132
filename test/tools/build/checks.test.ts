import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { overspend, transferSize } from '../../../tools/build/downloadBudgets';
import { hashedNames } from '../../../tools/build/hashAssets';
import { previewTags } from '../../../tools/build/linkPreview';
import { missingOffline } from '../../../tools/build/offline';

test('a download may use its whole budget, and over it the heaviest file is named first', () => {
  const sizes = (more) =>
    new Map([
      ['a.js', 500_000],
      ['b.webp', 700_000 + more],
    ]);
  expect(overspend('first run', sizes(0))).toBeUndefined();
  expect(overspend('first run', sizes(1))).toMatch(/first run is 1 kB over.*b\.webp.*a\.js/s);
});

test('gzip is counted only for the types that hosts compress', () => {
  const zeros = new Uint8Array(5000);
  expect(transferSize('a.js', zeros)).toBeLessThan(100);
  expect(transferSize('a.tmj', zeros)).toBe(5000);
});

test('a file that the service worker does not list is found', () => {
  const worker = 'f([{url:"index.html",revision:"1"},{url:"assets/a.webp",revision:null}])';
  const files = ['index.html', 'sw.js', 'assets/a.webp', 'a.webp', 'assets/b.tmj'];
  expect(missingOffline(files, worker)).toEqual(['a.webp', 'assets/b.tmj']);
});

test('an asset with no hash is named by its contents, and other files keep their names', () => {
  const folder = mkdtempSync(join(tmpdir(), 'duskward-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'assets/maps'), { recursive: true });
  for (const file of [
    'preview.jpg',
    'assets/a.0123abcd.webp',
    'assets/.DS_Store',
    'assets/maps/a.tmj',
  ])
    writeFileSync(join(folder, file), 'old');
  const before = hashedNames(folder);
  expect(before).toEqual({
    'assets/maps/a.tmj': expect.stringMatching(/^assets\/maps\/a\.[0-9a-f]{8}\.tmj$/),
  });
  expect(hashedNames(folder)).toEqual(before);
  writeFileSync(join(folder, 'assets/maps/a.tmj'), 'new');
  expect(hashedNames(folder)).not.toEqual(before);
});

test('the preview picture gets a full address from the site’s', () => {
  for (const site of ['https://example.com/game', 'https://example.com/game/'])
    expect(previewTags(site)['og:image']).toBe('https://example.com/game/preview.jpg');
  expect(() => previewTags('example.com')).toThrow('SITE_URL must be a full address');
});
