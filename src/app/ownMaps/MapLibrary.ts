import { signal } from '@preact/signals';
import { deviceStore, type TextStore } from '../../platform/storage';
import {
  decodeLibrary,
  encodeLibrary,
  type DecodedLibrary,
  type OwnMap,
} from '../../systems/maps/own/libraryFormat';

export const LIBRARY_KEY = 'duskward.maps';
export const DAMAGED_LIBRARY_KEY = 'duskward.maps.damaged';
export const MOST_MAPS = 20;

export type LibraryTrouble = 'full' | 'notStored' | 'notRemoved' | 'newer' | 'damaged';

/** The imported maps. One that cannot be stored can still be played until the page is closed. */
export class MapLibrary {
  /** Newest first. */
  readonly kept = signal<readonly OwnMap[]>([]);
  readonly unkept = signal<readonly OwnMap[]>([]);
  readonly trouble = signal<LibraryTrouble>();
  /** The stored text that `kept` has already taken in. */
  private seen?: string;
  private state: DecodedLibrary['state'] = 'sound';

  constructor(private readonly store: TextStore) {}

  /** Takes in what is stored now, which another tab may have changed. */
  catchUp(): void {
    const text = this.store.read(LIBRARY_KEY);
    if (text === this.seen) return;
    const { state, maps } = decodeLibrary(text ?? encodeLibrary([]));
    this.seen = text;
    this.state = state;
    this.kept.value = maps;
    this.trouble.value = state === 'sound' ? undefined : state;
  }

  get all(): OwnMap[] {
    return [...this.unkept.value, ...this.kept.value];
  }

  find(id: string): OwnMap | undefined {
    return this.all.find((map) => map.id === id);
  }

  /** A map takes the place of an earlier one with its id. */
  add(map: OwnMap, position: 'first' | 'last' = 'first'): void {
    this.catchUp();
    const others = ({ id }: OwnMap): boolean => id !== map.id;
    const addedTo = (list: OwnMap[]): OwnMap[] =>
      position === 'first' ? [map, ...list] : [...list, map];
    const maps = addedTo(this.kept.value.filter(others));
    const trouble = maps.length > MOST_MAPS ? 'full' : this.write(maps);
    this.trouble.value = trouble;
    const unkept = this.unkept.value.filter(others);
    this.unkept.value = trouble ? addedTo(unkept) : unkept;
  }

  remove(id: string): void {
    this.catchUp();
    const others = (map: OwnMap): boolean => map.id !== id;
    const rest = this.kept.value.filter(others);
    if (rest.length < this.kept.value.length && this.write(rest)) {
      this.trouble.value = 'notRemoved';
      return;
    }
    this.trouble.value = undefined;
    this.unkept.value = this.unkept.value.filter(others);
    // There may be room for these now.
    for (const map of this.unkept.value.toReversed()) this.add(map);
  }

  private write(maps: readonly OwnMap[]): LibraryTrouble | undefined {
    if (this.state === 'newer') return 'newer';
    if (this.state === 'damaged' && !this.store.write(DAMAGED_LIBRARY_KEY, this.seen ?? ''))
      return 'notStored';
    const text = encodeLibrary(maps);
    if (!this.store.write(LIBRARY_KEY, text)) return 'notStored';
    this.seen = text;
    this.state = 'sound';
    this.kept.value = maps;
    return undefined;
  }
}

export const deviceLibrary = new MapLibrary(deviceStore);
