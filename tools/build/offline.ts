import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const INK = '#2a2140';

/** The manifest, and the service worker with its list of the site's files. */
export function offline(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/platform/offline',
    filename: 'sw.ts',
    // Its own build would otherwise print, whatever the site's has been told.
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Duskward',
      short_name: 'Duskward',
      categories: ['games'],
      display: 'fullscreen',
      background_color: INK,
      theme_color: INK,
      icons: [
        { src: 'icons/app-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/app-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself.
      globIgnores: ['manifest.webmanifest'],

      // These are named by their contents, so what the page has just fetched is not fetched again.
      dontCacheBustURLsMatching: /^(assets|code|languages)\//,
      // The list drops `size`, and the page shows how much is left to download.
      manifestTransforms: [
        (files) => ({ manifest: files.map((file) => ({ ...file, bytes: file.size })) }),
      ],
    },
  });
}

/** The shipped files that a service worker's text does not list. */
export function missingOffline(files: readonly string[], worker: string): string[] {
  const listed = new Set(Array.from(worker.matchAll(/\burl"?: ?"(.+?)"/g), ([, url]) => url));
  return files.filter((file) => file !== 'sw.js' && !listed.has(file));
}
