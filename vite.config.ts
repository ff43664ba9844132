import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the site be served from any sub-path.
  base: './',
  build: {
    // Baked art has `assets/` to itself.
    assetsDir: 'code',
    assetsInlineLimit: 0,
    // Phaser is one chunk of this size, fetched behind the loading bar.
    chunkSizeWarningLimit: 2000,
  },
  server: { watch: { ignored: ['**/out/**'] } },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    isolate: false,
  },
});
