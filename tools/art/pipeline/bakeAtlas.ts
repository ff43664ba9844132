import type { RenderedClip } from '../studio/sprite';
import type { AtlasEntry } from '../studio/studio';
import { ATLAS_FOLDER, removeFilesOf, writeAsset } from './assetFiles';
import { writeContactSheet } from './contactSheet';
import { writeAtlasModule } from './generatedCode';
import { encodeWebp } from './images';
import { packAtlas } from './pack';
import type { RemoteStudio } from './remoteStudio';

export async function bakeAtlas(studio: RemoteStudio, atlas: AtlasEntry): Promise<void> {
  const { name, clipNames, standIns, quality, magnified, frameBudget } = atlas;
  const rendered = new Map<string, RenderedClip>();
  for (const clip of clipNames) rendered.set(clip, await studio.renderClip(name, clip));
  await writeContactSheet(
    name,
    [...rendered.values()].flatMap((clip) => clip.views),
  );

  const packed = packAtlas(rendered, standIns);
  const encoded = await Promise.all(
    packed.pages.map(async (page) => ({ ...page, contents: await encodeWebp(page, quality) })),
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
  // Units are drawn smaller than they are baked, except those that are stored small already.
  const isShrinkable = (frameBudget !== undefined && !magnified) || undefined;
  await writeAtlasModule(name, { clips, pages, isShrinkable, magnified }, clipNames);
}
