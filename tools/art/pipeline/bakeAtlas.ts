import { sumOf } from '../../../src/systems/core/lists';
import type { RenderedClip } from '../studio/sprite';
import type { AtlasEntry } from '../studio/studio';
import { ATLAS_FOLDER, removeFilesOf, writeAsset } from './assetFiles';
import { writeContactSheet } from './contactSheet';
import { writeAtlasModule } from './generatedCode';
import { encodeWebp } from './images';
import { packAtlas } from './pack';
import type { RemoteStudio } from './remoteStudio';

export async function bakeAtlas(studio: RemoteStudio, atlas: AtlasEntry): Promise<void> {
  const { name, clipNames, quality, magnified } = atlas;
  const rendered = new Map<string, RenderedClip>();
  for (const clip of clipNames) rendered.set(clip, await studio.renderClip(name, clip));
  await writeContactSheet(
    name,
    [...rendered.values()].flatMap((clip) => clip.views),
  );

  const packed = packAtlas(rendered);
  const images = await Promise.all(packed.pages.map((page) => encodeWebp(page, quality)));
  const json = Buffer.from(JSON.stringify(packed.clips));

  await removeFilesOf(ATLAS_FOLDER, name);
  const clips = await writeAsset(ATLAS_FOLDER, { stem: name, extension: 'json', contents: json });
  const pages = await Promise.all(
    images.map((contents, page) =>
      writeAsset(ATLAS_FOLDER, { stem: `${name}-${page}`, extension: 'webp', contents }),
    ),
  );
  const bytes = sumOf([json, ...images], (contents) => contents.length);
  await writeAtlasModule(name, { clips, pages, bytes, magnified }, clipNames);
}
