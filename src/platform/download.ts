/** The names that the build gave to maps and other unbaked files, by their names under `public/`. */
declare const HASHED_NAMES: Readonly<Record<string, string>>;

/** A file that did not arrive. */
export class DownloadFailure extends Error {
  constructor(readonly file: string) {
    super(`${file} could not be downloaded.`);
  }
}

async function download<Body>(
  file: string,
  read: (response: Response) => Promise<Body>,
): Promise<Body> {
  try {
    const response = await fetch(HASHED_NAMES[file] ?? file);
    if (response.ok) return await read(response);
  } catch {
    // Being offline and being refused come to the same thing for the player.
  }
  throw new DownloadFailure(file);
}

export function downloadText(file: string): Promise<string> {
  return download(file, (response) => response.text());
}

export async function downloadBytes(file: string): Promise<Uint8Array> {
  return new Uint8Array(await download(file, (response) => response.arrayBuffer()));
}

/** A module that did not arrive. A browser remembers that, so only a reload can try again. */
export class CodeFailure extends DownloadFailure {}

export function downloadCode<Module>(file: string, module: Promise<Module>): Promise<Module> {
  return module.catch(() => {
    throw new CodeFailure(file);
  });
}

/** Whether the site now holds another build than this page's, whose files will never come back. */
export async function isRedeployed(): Promise<boolean> {
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  try {
    const response = await fetch(location.pathname, { cache: 'no-store' });
    return response.ok && !(await response.text()).includes(script);
  } catch {
    return false;
  }
}
