import type { PackedClips, PageFile } from '../../platform/art/atlasFormat';
import type { Dyeing } from '../../platform/art/decodePage';
import { ATLASES, type AtlasName } from '../../platform/art/generated';
import { PageDecoder } from '../../platform/art/PageDecoder';
import { downloadBytes, DownloadFailure, downloadText } from '../../platform/download';
import { isHandheld } from '../../platform/handheld';
import type { Colour, Finery } from '../../systems/catalog/finery';
import { sumOf } from '../../systems/core/lists';
import { Art } from './Art';
import { atlasesOf, filesOf, openingPages, PHONE_TEXTURE_BYTES, type ArtPlan } from './artPlan';
import { dyeingOf } from './dyeing';
import type { DynamicAtlasPlugin } from './DynamicAtlasPlugin';
import { PagePlaces, type Place } from './PagePlaces';

type Bytes = Uint8Array<ArrayBuffer>;

/** Takes art from the network to textures, and keeps `art` true to what is on those. */
export class ArtLoader {
  readonly art = new Art();
  private readonly decoder = new PageDecoder();
  /** As they were downloaded: a lost context, or a later night, needs their pixels again. */
  private readonly files = new Map<string, Bytes>();
  private readonly clipTables = new Map<AtlasName, PackedClips>();
  /** Where each page's pixels are now. */
  private readonly uploaded = new Map<PageFile, Place>();
  private current?: { readonly planKey: string; readonly places: PagePlaces };
  /** The atlases that `want` is bringing. */
  private arriving = new Map<AtlasName, Promise<void>>();
  /** The tail of the queue of uploads, which run one at a time. */
  private lastUpload: Promise<unknown> = Promise.resolve();
  private abandoned = new AbortController();
  private colour: Colour = 'own';

  /** `onArrival` is called when the last of what `want` or `dress` asked for has come. */
  constructor(
    private readonly plugin: DynamicAtlasPlugin,
    private readonly onArrival: () => void,
  ) {}

  /** Frees all other art, and brings what play waits for. Rejects with a `DownloadFailure`. */
  async open(scenePlan: ArtPlan, onProgress: (fraction: number) => void): Promise<void> {
    const plan = { ...scenePlan, opening: this.withBanner(scenePlan.opening) };
    this.makeTextures(plan).makeRoom(plan.whole ?? []);
    const pages = openingPages(plan);
    const total = sumOf(pages, ({ bytes }) => bytes);
    const bytesIn = new Map<PageFile, number>();
    const results = await Promise.allSettled(
      [...new Set([...plan.opening, ...(plan.whole ?? [])])].map((name) =>
        this.bring(
          name,
          ATLASES[name].pages.filter((page) => pages.includes(page)),
          (page, bytes) => onProgress(sumOf(bytesIn.set(page, bytes).values(), Number) / total),
        ),
      ),
    );
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  /** Brings the whole of these atlases during play. One that fails is tried again at the next call. */
  want(wanted: readonly AtlasName[]): void {
    const atlases = this.withBanner(wanted);
    const { arriving, current } = this;
    if (!current) return;
    current.places.makeRoom(atlases);
    this.forgetDisplaced(current.places);
    for (const name of atlases) {
      const { pages } = ATLASES[name];
      if (
        arriving.has(name) ||
        (this.art.has(name) && pages.every((page) => this.uploaded.has(page)))
      )
        continue;
      const arrival = this.bring(name, pages)
        .catch((error: unknown) => {
          if (!(error instanceof DownloadFailure)) throw error;
        })
        .then(() => {
          arriving.delete(name);
          if (arriving.size === 0) this.onArrival();
        });
      arriving.set(name, arrival);
    }
  }

  /** Takes effect on what is showing now, and on all that comes later. */
  dress({ colour, banner }: Finery): void {
    if (banner !== this.art.banner) {
      this.art.banner = banner;
      this.want([]);
    }
    if (colour === this.colour) return;
    // Every dye touches the same pages, so going back to `own` finds them by the old colour.
    const dye = colour === 'own' ? this.colour : colour;
    this.colour = colour;
    // Queued as one job, so that a page being decoded now is in `uploaded` by the time it runs.
    void this.inTurn(async () => {
      for (const [page, place] of [...this.uploaded]) {
        const bytes = this.files.get(page.file);
        if (bytes && this.dyeingOf(page, dye)) await this.upload(page, bytes, place);
      }
    }).then(this.onArrival);
  }

  /** Resolves when all that is wanted has come, or has failed to. */
  async settled(): Promise<void> {
    while (this.arriving.size > 0) await Promise.all(this.arriving.values());
    await this.lastUpload;
  }

  /** Cuts off whatever is still downloading. */
  abandonLoads(): void {
    this.abandoned.abort();
    this.abandoned = new AbortController();
    this.arriving = new Map();
  }

  /** After a lost context, from which textures come back blank. */
  async repaint(): Promise<void> {
    await Promise.all(
      [...this.uploaded].map(([page, place]) =>
        this.inTurn(async () => {
          const bytes = this.files.get(page.file);
          if (bytes) await this.upload(page, bytes, place);
        }),
      ),
    );
  }

  private withBanner(atlases: readonly AtlasName[]): readonly AtlasName[] {
    return this.art.banner === 'none' ? atlases : [...atlases, 'banners'];
  }

  private dyeingOf(page: PageFile, colour: Colour): Dyeing | undefined {
    for (const [name, clips] of this.clipTables) {
      const index = ATLASES[name].pages.indexOf(page);
      if (index >= 0) return dyeingOf(colour, clips, index, page);
    }
    return undefined;
  }

  private makeTextures(plan: ArtPlan): PagePlaces {
    const planKey = JSON.stringify({ ...plan, whole: undefined });
    if (this.current?.planKey === planKey) return this.current.places;
    this.current?.places.free();
    this.current = undefined;
    this.art.clear();
    this.uploaded.clear();
    const kept = new Set(filesOf(atlasesOf(plan)));
    for (const file of this.files.keys()) if (!kept.has(file)) this.files.delete(file);
    for (const name of this.clipTables.keys())
      if (!kept.has(ATLASES[name].clips)) this.clipTables.delete(name);

    const places = PagePlaces.allocate(
      this.plugin,
      plan,
      isHandheld() ? PHONE_TEXTURE_BYTES : Infinity,
    );
    this.current = { planKey, places };
    return places;
  }

  /** Clips whose pages have lost their places go back to their stand-ins. */
  private forgetDisplaced(places: PagePlaces): void {
    for (const name of this.clipTables.keys()) {
      const displaced = ATLASES[name].pages.filter(
        (page) => this.uploaded.has(page) && this.uploaded.get(page) !== places.placeOf(page),
      );
      for (const page of displaced) this.uploaded.delete(page);
      if (displaced.length > 0) this.publish(name);
    }
  }

  private async bring(
    name: AtlasName,
    pages: readonly PageFile[],
    onProgress?: (page: PageFile, bytes: number) => void,
  ): Promise<void> {
    const { signal } = this.abandoned;
    const clipTable = this.fetchClipTable(name, signal);
    await Promise.all([
      clipTable,
      ...pages.map(async (page) => {
        const bytes =
          this.files.get(page.file) ??
          (await downloadBytes(page.file, {
            signal,
            onProgress: (count) => onProgress?.(page, count),
          }));
        onProgress?.(page, page.bytes);
        // Dyeing needs the clip table, to find the cloth on the page.
        await clipTable;
        await this.inTurn(async () => {
          const place = this.current?.places.placeOf(page);
          if (place && !signal.aborted && !this.uploaded.has(page))
            await this.upload(page, bytes, place);
        });
      }),
    ]);
    if (!signal.aborted) this.publish(name);
  }

  private async fetchClipTable(name: AtlasName, signal: AbortSignal): Promise<void> {
    if (this.clipTables.has(name)) return;
    const file = ATLASES[name].clips;
    const text = await downloadText(file, { signal });
    try {
      this.clipTables.set(name, JSON.parse(text) as PackedClips);
    } catch {
      throw new DownloadFailure(file);
    }
  }

  /** Decoded pixels are as large as a texture's, so only one page's are ever alive. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.lastUpload.then(work);
    this.lastUpload = done.catch(() => undefined);
    return done;
  }

  private async upload(page: PageFile, bytes: Bytes, place: Place): Promise<void> {
    const { width, height } = place;
    const shrunk = width === page.width ? undefined : { width, height };
    const dyeing = this.dyeingOf(page, this.colour);
    const pixels = await this.decoder.decode({ bytes, shrunk, dyeing }).catch(() => {
      throw new DownloadFailure(page.file);
    });
    if (this.current?.places.placeOf(page) === place) {
      this.plugin.upload(place.texture, place, pixels);
      this.uploaded.set(page, place);
      // Only now is it known not to be a network's sign-in page.
      this.files.set(page.file, bytes);
    }
    pixels.close();
  }

  private publish(name: AtlasName): void {
    const { pages } = ATLASES[name];
    const clips = this.clipTables.get(name);
    if (clips && pages.every((page) => page.isLate === true || this.uploaded.has(page)))
      this.art.set(
        name,
        clips,
        pages.map((page) => this.uploaded.get(page)),
      );
  }
}
