import { noteBytes, unlessStalled } from './stall';

/** The names that the build gave to maps and other unbaked files, by their names under `public/`. */
declare const HASHED_NAMES: Readonly<Record<string, string>>;

/** An import that takes longer than this is checked for a stall. `index.html` has the same figure. */
const LATE_CODE_MS = 8000;
const REDEPLOY_CHECK_MS = 3000;

/** A file that did not arrive. */
export class DownloadFailure extends Error {
  constructor(readonly file: string) {
    super(`${file} could not be downloaded.`);
  }
}

interface DownloadOptions {
  readonly signal?: AbortSignal;
  /** Is told how many bytes have come so far. */
  readonly onProgress?: (bytes: number) => void;
}

async function fetchBytes(
  url: string,
  request: RequestInit,
  onProgress?: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url, request);
  if (!response.ok || !response.body) throw new DownloadFailure(url);
  const reader = response.body.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    noteBytes();
    chunks.push(read.value);
    length += read.value.length;
    onProgress?.(length);
  }
  const bytes = new Uint8Array(length);
  for (const chunk of chunks.reverse()) bytes.set(chunk, (length -= chunk.length));
  return bytes;
}

/** Fails if the file is refused or cut off twice, or stalls. It may be as slow as it likes. */
export async function downloadBytes(
  file: string,
  { signal, onProgress }: DownloadOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return await unlessStalled((over) => {
      const stop = new AbortController();
      for (const cause of [over, signal]) cause?.addEventListener('abort', () => stop.abort());
      const attempt = (): Promise<Uint8Array<ArrayBuffer>> =>
        fetchBytes(HASHED_NAMES[file] ?? file, { signal: stop.signal }, onProgress);
      return attempt().catch(attempt);
    });
  } catch {
    // Being offline, refused or stalled come to the same thing for the player.
    throw new DownloadFailure(file);
  }
}

export async function downloadText(file: string, options?: DownloadOptions): Promise<string> {
  return new TextDecoder().decode(await downloadBytes(file, options));
}

/** A module that did not arrive. A browser remembers that, so only a reload can try again. */
export class CodeFailure extends DownloadFailure {}

/**
 * An import reports no progress, so late code is fetched a second time, only to see whether bytes
 * are arriving. The build gives each chunk a link as it is imported.
 */
function watchLateCode(signal: AbortSignal): void {
  const links = 'link[rel=modulepreload], link[as=script], link[rel=stylesheet]';
  for (const { href } of document.querySelectorAll<HTMLLinkElement>(links)) {
    if (performance.getEntriesByName(href).length > 0) continue;
    // Through the cache it could be made to wait for the import, and would hear nothing.
    fetchBytes(href, { signal, cache: 'no-store' }).catch(() => undefined);
  }
}

export async function downloadCode<Module>(file: string, module: Promise<Module>): Promise<Module> {
  try {
    return await unlessStalled((over) => {
      const arrivals = new PerformanceObserver(noteBytes);
      arrivals.observe({ type: 'resource' });
      const timer = setTimeout(() => watchLateCode(over), LATE_CODE_MS);
      over.addEventListener('abort', () => {
        arrivals.disconnect();
        clearTimeout(timer);
      });
      return module;
    });
  } catch {
    throw new CodeFailure(file);
  }
}

/** Whether the site now holds another build than this page's, whose files will never come back. */
export async function isRedeployed(): Promise<boolean> {
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  try {
    const signal = AbortSignal.timeout(REDEPLOY_CHECK_MS);
    const response = await fetch(location.pathname, { cache: 'no-store', signal });
    return response.ok && !(await response.text()).includes(script);
  } catch {
    return false;
  }
}
