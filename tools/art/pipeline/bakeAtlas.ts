import type { AtlasFiles } from '../../../src/platform/art/atlasFormat';
import type { RenderedClip } from '../studio/sprite';
import type { AtlasEntry } from '../studio/studio';
import { ATLAS_FOLDER, removeFilesOf, writeAsset } from './assetFiles';
import { writeContactSheet } from './contactSheet';
import { writeAtlasModule } from './generatedCode';
import { encodeWebp } from './images';
import { packAtlas } from './pack';
import type { RemoteStudio } from './remoteStudio';

/** Bosses are stored small already, and ground must keep its edges. */
function sortOf({ clipNames, frameBudget, magnified }: AtlasEntry): AtlasFiles['shrinksAs'] {
  if (magnified) return undefined;
  if (frameBudget !== undefined) return 'unit';
  return clipNames.some((clip) => clip.endsWith('/body')) ? 'building' : undefined;
}

export async function bakeAtlas(studio: RemoteStudio, atlas: AtlasEntry): Promise<void> {
  const { name, clipNames, standIns, magnified } = atlas;
  const rendered = new Map<string, RenderedClip>();
  for (const clip of clipNames) rendered.set(clip, await studio.renderClip(name, clip));
  await writeContactSheet(
    name,
    [...rendered.values()].flatMap((clip) => clip.views),
  );

  const packed = packAtlas(rendered, standIns);
  const encoded = await Promise.all(
    packed.pages.map(async (page) => ({ ...page, contents: await encodeWebp(page, atlas) })),
  );
  const json = Buffer.from(JSON.stringify(packed.clips));

  await removeFilesOf(ATLAS_FOLDER, name);
  const clips = await writeAsset(ATLAS_FOLDER, { stem: name, extension: 'json', contents: json });
  const pages = await Promise.all(
    encoded.map(async ({ contents, width, height, isLate }, page) => ({
      file: await writeAsset(ATLAS_FOLDER, {
        stem: `${name}-${page}`,
        extension: 'webp',
        contents,
      }),
      width,
      height,
      bytes: contents.length,
      ...(isLate && { isLate }),
    })),
  );
  await writeAtlasModule(name, { clips, pages, shrinksAs: sortOf(atlas), magnified }, clipNames);
}
