import { CACHE_PREFIX, WORKBOX_CACHE_PREFIX } from './protocol';

/** The address of the copy of this game that a cache belongs to, if it belongs to one. */
async function ownerOf(name: string): Promise<string | undefined> {
  if (name.startsWith(CACHE_PREFIX)) return name.slice(CACHE_PREFIX.length);
  if (!name.startsWith(WORKBOX_CACHE_PREFIX)) return undefined;
  const scope = name.slice(WORKBOX_CACHE_PREFIX.length);
  try {
    const options = { cacheName: name, ignoreSearch: true };
    const manifest = await caches.match(`${scope}manifest.webmanifest`, options);
    const app = (await manifest?.json()) as { name?: unknown } | undefined;
    return app?.name === 'Duskward' ? scope : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A host such as itch.io gives each upload a new path on one origin, which other games share, and the
 * old uploads' caches would stay for ever. Saves belong to the origin, and are not touched.
 */
export async function clearOtherUploads(
  ownScope: string,
  isBeingPlayed: (scope: string) => Promise<boolean>,
): Promise<void> {
  const registrations = await navigator.serviceWorker.getRegistrations();
  for (const name of await caches.keys()) {
    const scope = await ownerOf(name);
    if (scope === undefined || scope === ownScope || (await isBeingPlayed(scope))) continue;
    await registrations.find((each) => each.scope === scope)?.unregister();
    await caches.delete(name);
  }
}
