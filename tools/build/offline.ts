import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const INK = '#2a2140';

/** The manifest, and a service worker that keeps the whole site. `src/platform/updates.ts` starts it. */
export function offline(): Plugin[] {
  return VitePWA({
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
    workbox: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself.
      globIgnores: ['manifest.webmanifest'],
      inlineWorkboxRuntime: true,
      // These are named by their contents, so what the page has just fetched is not fetched again.
      dontCacheBustURLsMatching: /^(assets|code)\//,
      // Every route is a query on the one page, and other pages under this folder are not the game's.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      // The first visit's page goes on working offline, without a reload.
      clientsClaim: true,
    },
  });
}

/** The shipped files that a service worker's text does not list. */
export function missingOffline(files: readonly string[], worker: string): string[] {
  const listed = new Set(Array.from(worker.matchAll(/\burl"?: ?"(.+?)"/g), ([, url]) => url));
  return files.filter((file) => file !== 'sw.js' && !listed.has(file));
}
