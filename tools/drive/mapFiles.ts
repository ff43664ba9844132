import { readFileSync } from 'node:fs';
import { MAP_FOLDER } from '../../src/systems/maps/missions';
import type { GamePage } from './GamePage';

/** Contents by file name. */
export type MapFiles = Readonly<Record<string, string | Buffer>>;

export function shippedMap(file: string): string {
  return readFileSync(`public/${MAP_FOLDER}${file}`, 'utf8');
}

export async function openOwnMaps(game: GamePage): Promise<void> {
  await game.open();
  await game.press('More');
  await game.press('Your maps');
  await game.button('Choose files').waitFor();
}

export async function chooseFiles(game: GamePage, files: MapFiles): Promise<void> {
  const chooser = game.page.waitForEvent('filechooser');
  await game.press('Choose files');
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    })),
  );
}

/** Drags files or folders from the disk onto the middle of the page. */
export async function dropPaths({ page }: GamePage, files: string[]): Promise<void> {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: width / 2, y: height / 2, data });
}
