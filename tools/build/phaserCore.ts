import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PHASER = dirname(createRequire(import.meta.url).resolve('phaser/package.json'));

/** Phaser's source asks for each with `typeof`, which its own build replaces. */
const FEATURES = {
  WEBGL_RENDERER: true,
  CANVAS_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

const setFeatures = {
  name: 'duskward:phaser-features',
  transform: {
    filter: { id: /[\\/]phaser[\\/]src[\\/]/ },
    handler(source: string) {
      let code = source.replace('global.Phaser = Phaser;', '');
      for (const [feature, isOn] of Object.entries(FEATURES))
        code = code.replaceAll(`typeof ${feature}`, String(isOn));
      return { code, map: null };
    },
  },
};

/**
 * Has `import Phaser from 'phaser'` give Phaser's own core build, which is half the size. It has no
 * physics, tilemaps, 3D or sound, and few Game Objects: `src/phaser-core.js` in the package lists them.
 */
export function phaserCore(): Plugin {
  return {
    ...setFeatures,
    config: () => ({
      resolve: { alias: [{ find: /^phaser$/, replacement: join(PHASER, 'src/phaser-core.js') }] },
      // The dev server gets the same build, so that a part that it lacks is missed at once.
      optimizeDeps: { include: ['phaser'], rolldownOptions: { plugins: [setFeatures] } },
    }),
  };
}
