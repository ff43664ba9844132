/** A file that did not arrive. */
export class DownloadFailure extends Error {
  constructor(readonly file: string) {
    super(`${file} could not be downloaded.`);
  }
}

export async function downloadText(file: string): Promise<string> {
  try {
    const response = await fetch(file);
    if (response.ok) return await response.text();
  } catch {
    // Being offline and being refused come to the same thing for the player.
  }
  throw new DownloadFailure(file);
}

/** A module that did not arrive. A browser remembers that, so only a reload can try again. */
export class CodeFailure extends DownloadFailure {}

export function downloadCode<Module>(file: string, module: Promise<Module>): Promise<Module> {
  return module.catch(() => {
    throw new CodeFailure(file);
  });
}
