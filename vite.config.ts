import { defineConfig } from 'vitest/config';
import { checkSite } from './tools/build/checkSite.ts';
import { contentSecurityPolicy } from './tools/build/contentSecurityPolicy.ts';
import { hashAssets } from './tools/build/hashAssets.ts';
import { languages, makeLanguageFiles } from './tools/build/languages.ts';
import { linkPreview } from './tools/build/linkPreview.ts';
import { offline } from './tools/build/offline.ts';
import { phaserCore } from './tools/build/phaserCore.ts';

export default defineConfig(({ mode }) => ({
  // Relative addresses let the site be served from any sub-path.
  base: './',
  plugins: [
    phaserCore(),
    languages(),
    hashAssets(makeLanguageFiles),
    linkPreview(process.env.SITE_URL),
    contentSecurityPolicy(),
    // Any other mode is a quick build to look at, with no service worker and no budgets.
    mode === 'production' && [offline(), checkSite()],
  ],
  build: {
    // The oldest browsers supported: `docs/deploy.md` says why.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    // Every imported chunk gets a link, by which `download.ts` finds one that is late.
    modulePreload: {
      resolveDependencies: (chunk, others, { hostType }) =>
        hostType === 'js' ? [...new Set([chunk, ...others])] : others,
    },
    // Baked art has `assets/` to itself.
    assetsDir: 'code',
    assetsInlineLimit: 0,
    // Phaser is one chunk of this size, fetched behind the loading bar.
    chunkSizeWarningLimit: 2000,
    license: { fileName: 'licences.txt' },
  },
  server: { watch: { ignored: ['**/out/**'] } },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    isolate: false,
    // By default it leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
  },
}));
