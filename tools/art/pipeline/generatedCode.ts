import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import type { AtlasFiles, IconSheet } from '../../../src/platform/art/atlasFormat';
import type { ScreenPoint } from '../studio/sprite';

const FOLDER = 'src/platform/art/generated';
const HEADER = '// Written by `npm run art`. Change the definitions in tools/art instead.\n';
const NOT_ATLASES = ['index', 'icons', 'pictures'];

async function writeModule(name: string, code: string): Promise<void> {
  const filepath = `${FOLDER}/${name}.ts`;
  await mkdir(FOLDER, { recursive: true });
  const options = { ...(await resolveConfig(filepath)), filepath };
  await writeFile(filepath, await format(HEADER + code, options));
}

function identifierFor(atlas: string): string {
  return atlas.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function writeAtlasModule(
  atlas: string,
  files: AtlasFiles,
  clipNames: readonly string[],
): Promise<void> {
  return writeModule(
    atlas,
    `import type { AtlasFiles } from '../atlasFormat';

    export const FILES: AtlasFiles = ${JSON.stringify(files)};

    export type Clip = ${clipNames.map((name) => JSON.stringify(name)).join(' | ')};`,
  );
}

export function removeAtlasModule(atlas: string): Promise<void> {
  return rm(`${FOLDER}/${atlas}.ts`);
}

export async function bakedAtlasNames(): Promise<string[]> {
  const names = (await readdir(FOLDER)).map((file) => file.replace(/\.ts$/, ''));
  return names.filter((name) => !NOT_ATLASES.includes(name)).sort();
}

export async function writeIndexModule(): Promise<void> {
  const atlases = await bakedAtlasNames();
  const each = (line: (atlas: string, identifier: string) => string): string =>
    atlases.map((atlas) => line(atlas, identifierFor(atlas))).join('\n');
  await writeModule(
    'index',
    `${each((atlas, identifier) => `import * as ${identifier} from './${atlas}';`)}

    export const ATLASES = {
      ${each((atlas, identifier) => `'${atlas}': ${identifier}.FILES,`)}
    } as const;

    export type AtlasName = keyof typeof ATLASES;

    export type ClipName = ${each((_, identifier) => `| ${identifier}.Clip`)};`,
  );
}

export function writeIconsModule(sheets: readonly IconSheet[]): Promise<void> {
  return writeModule(
    'icons',
    `export const ICON_SHEETS = ${JSON.stringify(sheets)} as const;

    export type IconName = (typeof ICON_SHEETS)[number]['names'][number];`,
  );
}

export function writePicturesModule(
  files: Readonly<Record<string, string>>,
  stops: Readonly<Record<string, readonly ScreenPoint[]>>,
): Promise<void> {
  return writeModule(
    'pictures',
    `export const PICTURES = ${JSON.stringify(files)} as const;

    /** Where buttons go on a picture, in percent of its width and height. */
    export const PICTURE_STOPS = ${JSON.stringify(stops)} as const;`,
  );
}
