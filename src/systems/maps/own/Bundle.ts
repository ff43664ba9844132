import { LIMITS } from '../limits';
import { MapProblem } from '../MapProblem';
import type { Problem } from '../problemCodes';
import { decodeText } from '../tiled/decodeText';
import { baseName } from '../tiled/paths';
import { plainName } from '../wording';
import { unzip } from './unzip';

/** A file that was picked or dropped. */
export interface GivenFile {
  /** With its folders, where they are known. */
  readonly path: string;
  readonly size: number;
  readonly bytes: () => Promise<Uint8Array>;
}

const TILED_FILE = /\.(tmx|tmj|tsx|tsj|tx|tj|json|xml)$/i;
/** What macOS leaves beside each file in a zip. */
const SHADOW_FILE = /(^|\/)\._/;
const MAP_CONTENT = /<map[\s>]|"(layers|tilesets)"\s*:/;

const isTiledFile = (path: string): boolean => TILED_FILE.test(path) && !SHADOW_FILE.test(path);
const isZip = (path: string): boolean => /\.zip$/i.test(path);
const topFolderOf = (path: string): string => path.slice(0, path.indexOf('/') + 1);

function isMap(path: string, text: string): boolean {
  return /\.tm[xj]$/i.test(path) || (/\.(json|xml)$/i.test(path) && MAP_CONTENT.test(text));
}

/** The Tiled files that a player has handed over, loose or zipped. Pictures are never opened. */
export class Bundle {
  /** What is wrong with the files themselves. */
  readonly problems: Problem[] = [];
  private readonly texts = new Map<string, string>();
  private readonly timesGiven = new Map<string, number>();
  private held = 0;

  static async of(files: readonly GivenFile[]): Promise<Bundle> {
    const bundle = new Bundle();
    for (const file of files.filter(({ path }) => isTiledFile(path) || isZip(path))) {
      try {
        await bundle.take(file);
      } catch (error) {
        if (!(error instanceof MapProblem)) throw error;
        bundle.problems.push(...error.problems.map((problem) => ({ ...problem, file: file.path })));
        if (error.problems.some(({ code }) => code === 'importTooLarge')) break;
      }
    }
    return bundle;
  }

  get maps(): string[] {
    return [...this.texts].flatMap(([path, text]) => (isMap(path, text) ? path : []));
  }

  /** Adds what an earlier try brought, so that a missing tileset can follow its map. */
  fillFrom(earlier: Bundle): void {
    const names = new Set([...this.texts.keys()].map((path) => plainName(baseName(path))));
    const hasOwnMap = this.maps.length > 0;
    for (const [path, text] of earlier.texts) {
      if (names.has(plainName(baseName(path))) || (hasOwnMap && isMap(path, text))) continue;
      this.texts.set(path, text);
    }
  }

  /**
   * Picked files have no folders, so failing the exact path a file is found by its name alone:
   * first in the zip or folder that its map came in, and then anywhere.
   */
  read(path: string, map: string): string | undefined {
    const exact = this.texts.get(path);
    if (exact !== undefined) return exact;
    const name = plainName(baseName(path));
    const named = [...this.texts].filter(([other]) => plainName(baseName(other)) === name);
    const near = named.filter(([other]) => topFolderOf(other) === topFolderOf(map));
    const found = near.length > 0 ? near : named;
    if (new Set(found.map(([, text]) => text)).size > 1)
      throw new MapProblem({ code: 'ambiguousFile' });
    return found[0]?.[1];
  }

  /** Files from different places may come with one path. Each later one gets a numbered folder. */
  private freePath(path: string): string {
    const count = (this.timesGiven.get(path) ?? 0) + 1;
    this.timesGiven.set(path, count);
    return count === 1 ? path : `(${count})/${path}`;
  }

  private async take({ path, size, bytes }: GivenFile): Promise<void> {
    if (size > LIMITS.fileBytes) throw new MapProblem({ code: 'fileTooLarge' });
    const content = await bytes().catch(() => {
      throw new MapProblem({ code: 'fileUnreadable' });
    });
    const free = this.freePath(path);
    // A zip stands for a folder, so that two may hold files of one name.
    const entries = isZip(path)
      ? [...unzip(content, isTiledFile)].map(([name, data]) => [`${free}/${name}`, data] as const)
      : [[free, content] as const];
    for (const [name, data] of entries) {
      this.held += data.length;
      if (this.held > LIMITS.givenBytes || this.texts.size >= LIMITS.givenFiles)
        throw new MapProblem({ code: 'importTooLarge' });
      this.texts.set(name, decodeText(data));
    }
  }
}
