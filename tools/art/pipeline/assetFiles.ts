import { createHash } from 'node:crypto';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';

export const PUBLIC_FOLDER = 'public';
export const ATLAS_FOLDER = 'assets/atlases';
export const PICTURE_FOLDER = 'assets/pictures';

export interface Asset {
  /** The file's name without its hash or extension. */
  readonly stem: string;
  readonly extension: 'webp' | 'json';
  readonly contents: Buffer;
}

/** The files in a folder that belong to one name, as the page addresses them. */
export async function filesOf(folder: string, name: string): Promise<string[]> {
  await mkdir(`${PUBLIC_FOLDER}/${folder}`, { recursive: true });
  const pattern = new RegExp(`^${name}(-\\d+)?\\.[0-9a-f]+\\.\\w+$`);
  const files = await readdir(`${PUBLIC_FOLDER}/${folder}`);
  return files.filter((file) => pattern.test(file)).map((file) => `${folder}/${file}`);
}

export async function removeFilesOf(folder: string, name: string): Promise<void> {
  for (const file of await filesOf(folder, name)) await rm(`${PUBLIC_FOLDER}/${file}`);
}

/** Names the file by its contents, so that a browser may cache it for ever. */
export async function writeAsset(folder: string, asset: Asset): Promise<string> {
  const hash = createHash('sha256').update(asset.contents).digest('hex').slice(0, 8);
  const file = `${folder}/${asset.stem}.${hash}.${asset.extension}`;
  await writeFile(`${PUBLIC_FOLDER}/${file}`, asset.contents);
  return file;
}
