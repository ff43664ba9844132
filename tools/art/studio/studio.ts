import type { Atlas, Encoding } from '../kit/definitions';
import type { Raster, RenderedClip, RenderedStill } from './sprite';

export interface AtlasEntry extends Omit<Atlas, 'clips'> {
  readonly name: string;
  readonly clipNames: readonly string[];
  /** For each late clip, the full name of its stand-in. */
  readonly standIns: Readonly<Record<string, string | null>>;
}

/** Everything that can be baked. */
export interface Catalogue {
  readonly atlases: readonly AtlasEntry[];
  /** The names of the icons on each sheet. */
  readonly iconSheets: Readonly<Record<string, readonly string[]>>;
  readonly pictureNames: readonly string[];
}

/** What the browser's half of the baker offers to Node's half. */
export interface Studio {
  open(): Promise<Catalogue>;
  renderClip(atlas: string, clip: string): RenderedClip;
  renderIcon(name: string, side: number): Raster;
  renderPicture(name: string): RenderedStill & Encoding;
}

declare global {
  interface Window {
    studio: Studio;
  }
}
