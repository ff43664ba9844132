/** The browser's half of the baker: finds every definition, and renders them on request. */
import lilitaOne from '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2?inline';
import type { Atlas, Clips, Icons, Picture, Pictures } from '../kit/definitions';
import { renderClip, renderStill } from './renderClip';
import type { Studio } from './studio';

function byFileName<T>(modules: Record<string, T>): Map<string, T> {
  const nameOf = (path: string): string => path.replace(/^.*\/|\.ts$/g, '');
  return new Map(Object.entries(modules).map(([path, value]) => [nameOf(path), value]));
}

function known<T>(found: T | undefined, name: string): T {
  if (found === undefined) throw new Error(`Nothing is defined under the name ${name}.`);
  return found;
}

const atlases = byFileName(
  import.meta.glob<Atlas>('../atlases/**/*.ts', { eager: true, import: 'default' }),
);
const isOnePicture = (file: Picture | Pictures): file is Picture => 'model' in file;
const pictureFiles = byFileName(
  import.meta.glob<Picture | Pictures>('../pictures/**/*.ts', { eager: true, import: 'default' }),
);
const pictures = new Map(
  [...pictureFiles].flatMap(([name, file]): [string, Picture][] =>
    isOnePicture(file)
      ? [[name, file]]
      : Object.entries(file).map(([key, picture]) => [`${name}-${key}`, picture]),
  ),
);
const iconFamilies = Object.entries(
  import.meta.glob<Icons>('../icons/**/*.ts', { eager: true, import: 'default' }),
);
const icons = iconFamilies.flatMap(([, family]) => Object.entries(family));

/** Each folder of icons has a sheet of its own: `icons/campaign/` has `icons-campaign`. */
function iconSheets(): Record<string, string[]> {
  const sheets: Record<string, string[]> = {};
  for (const [path, family] of iconFamilies) {
    (sheets[path.split('/').slice(1, -1).join('-')] ??= []).push(...Object.keys(family));
  }
  return sheets;
}

function standInsOf(clips: Clips): Record<string, string | null> {
  return Object.fromEntries(
    Object.entries(clips).flatMap(([name, { standIn }]) =>
      standIn === undefined ? [] : [[name, standIn && name.replace(/[^/]*$/, standIn)]],
    ),
  );
}

const studio: Studio = {
  async open() {
    document.fonts.add(await new FontFace('Lilita One', `url(${lilitaOne})`).load());
    return {
      atlases: [...atlases].map(([name, { clips, ...settings }]) => ({
        ...settings,
        name,
        clipNames: Object.keys(clips),
        standIns: standInsOf(clips),
      })),
      iconSheets: iconSheets(),
      pictureNames: [...pictures.keys()],
    };
  },
  renderClip: (atlas, clip) => renderClip(known(atlases.get(atlas)?.clips[clip], clip)),
  renderIcon: (name, side) => renderStill(known(new Map(icons).get(name), name), [side, side]),
  renderPicture(name) {
    const picture = known(pictures.get(name), name);
    const { size, quality, alphaQuality } = picture;
    return { ...renderStill(picture, size), quality, alphaQuality };
  },
};

window.studio = studio;
