// The service worker. It serves this build's files from a cache, and keeps each one as it passes.
// `offlineCopy.ts` tells it when to fetch the rest.
import {
  CACHE_PREFIX,
  isOptionalFile,
  WORKBOX_CACHE_PREFIX,
  type OfflineFile,
  type WorkerRequest,
} from './protocol';

interface ShippedFile {
  readonly url: string;
  /** Null where the name holds a hash of the contents. */
  readonly revision: string | null;
  readonly bytes?: number;
}

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: Extendable;
  activate: Extendable;
  fetch: Extendable & { request: Request; respondWith(response: Promise<Response>): void };
  message: Extendable & MessageEvent<WorkerRequest>;
}

/** TypeScript cannot load a worker's globals beside a page's, so the few in use are declared here. */
declare const self: {
  /** The build fills this in. */
  readonly __WB_MANIFEST: readonly ShippedFile[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
};

const { scope } = self.registration;
const FILES = new Map(self.__WB_MANIFEST.map((file) => [file.url, file]));
const CACHE = CACHE_PREFIX + scope;
const WORKBOX_CACHE = WORKBOX_CACHE_PREFIX + scope;
/** An entry that says that every file has been kept, so an update must keep every file too. */
const WHOLE = `${scope}?whole`;

/** Files on their way into the cache, so that none is fetched twice. */
const storing = new Map<ShippedFile, Promise<void>>();
let background = new AbortController();

function keyOf({ url, revision }: ShippedFile): string {
  return new URL(revision ? `${url}?${revision}` : url, scope).href;
}

/** A file's name in every build. */
function withoutHash(key: string): string {
  return key.replace(/\.[0-9a-f]{8}(?=\.\w+$)|\?.*/, '');
}

async function keysIn(cache: string): Promise<string[]> {
  if (!(await caches.has(cache))) return [];
  return (await (await caches.open(cache)).keys()).map(({ url }) => url);
}

async function store(file: ShippedFile, response: Response): Promise<void> {
  // A network's sign-in page, or a host's page for a missing file, may come with a status of 200.
  const isPage = response.headers.get('content-type')?.startsWith('text/html') ?? false;
  if (response.status !== 200 || (isPage && !file.url.endsWith('.html')))
    throw new Error(`${file.url} did not arrive.`);
  // A browser refuses to open a page from a response that was redirected, so it is made anew.
  const copy = new Response(await response.blob(), { headers: response.headers });
  await (await caches.open(CACHE)).put(keyOf(file), copy);
}

async function keep(file: ShippedFile, signal?: AbortSignal): Promise<void> {
  await storing.get(file);
  const key = keyOf(file);
  if (await caches.match(key, { cacheName: CACHE })) return;
  // What the page has just fetched is still in the browser's own cache.
  const cache = file.revision ? 'no-cache' : 'force-cache';
  const response =
    (await caches.match(key, { cacheName: WORKBOX_CACHE })) ??
    (await fetch(file.url, { cache, priority: 'low', signal }));
  await store(file, response);
}

/** The page and its code come first. An update also fetches its own version of whatever was kept. */
async function install(): Promise<void> {
  const before = await keysIn(CACHE);
  const wasWhole = before.includes(WHOLE) || (await keysIn(WORKBOX_CACHE)).length > 0;
  const wasKept = new Set(before.map(withoutHash));
  for (const file of FILES.values()) {
    const isShell = /^(code\/|index\.html|manifest\.)/.test(file.url);
    const isWanted = isShell || (wasWhole && !isOptionalFile(file.url));
    if (isWanted || wasKept.has(withoutHash(keyOf(file)))) await keep(file);
  }
  if (wasWhole) await stayWhole();
}

async function stayWhole(): Promise<void> {
  await (await caches.open(CACHE)).put(WHOLE, new Response());
}

async function deleteOtherBuilds(): Promise<void> {
  const current = new Set([WHOLE, ...Array.from(FILES.values(), keyOf)]);
  const cache = await caches.open(CACHE);
  const stale = (await keysIn(CACHE)).filter((key) => !current.has(key));
  await Promise.all([caches.delete(WORKBOX_CACHE), ...stale.map((key) => cache.delete(key))]);
}

async function serve(file: ShippedFile, event: WorkerEvents['fetch']): Promise<Response> {
  const kept = await caches.match(keyOf(file), { cacheName: CACHE }).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(event.request);
  // Only a hash shows that the host's file is this build's.
  if (!file.revision) {
    const stored = store(file, response.clone()).catch(() => undefined);
    storing.set(file, stored);
    event.waitUntil(stored);
  }
  return response;
}

async function answer(request: WorkerRequest): Promise<unknown> {
  switch (request.type) {
    case 'SKIP_WAITING':
      return self.skipWaiting();
    case 'claim':
      return self.clients.claim();
    case 'stayWhole':
      return stayWhole();
    case 'giveWay':
      background.abort();
      background = new AbortController();
      return undefined;
    case 'keep': {
      const file = FILES.get(request.url);
      if (file) await keep(file, background.signal);
      return file !== undefined;
    }
    case 'list': {
      const kept = new Set(await keysIn(CACHE));
      return Array.from(FILES.values(), (file): OfflineFile => ({
        url: file.url,
        bytes: file.bytes ?? 0,
        isKept: kept.has(keyOf(file)),
      }));
    }
  }
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(deleteOtherBuilds()));

self.addEventListener('fetch', (event) => {
  const { url, method, cache } = event.request;
  // The page asks with `no-store` to see what the host has now.
  if (method !== 'GET' || cache === 'no-store' || !url.startsWith(scope)) return;
  // Every route is a query on the one page, and other pages under this folder are not the game's.
  const file = FILES.get(url.slice(scope.length).replace(/[?#].*/, '') || 'index.html');
  if (file) event.respondWith(serve(file, event));
});

self.addEventListener('message', (event) => {
  const reply = (result: unknown): void => event.ports[0]?.postMessage(result);
  event.waitUntil(answer(event.data).then(reply, () => reply(undefined)));
});
