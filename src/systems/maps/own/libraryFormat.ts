import * as v from 'valibot';
import { JsonText } from '../../core/schemas';
import type { Mission } from '../../tactics/mission';
import { packMission, unpackMission } from './packedMission';

const VERSION = 1;

export interface OwnMap {
  /** It is part of the map's address. */
  readonly id: string;
  readonly mission: Mission;
}

const NewerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });
const LibrarySchema = v.object({ version: v.literal(VERSION), maps: v.array(v.unknown()) });
const EntrySchema = v.object({ id: v.string(), mission: v.unknown() });

export interface DecodedLibrary {
  readonly state: 'sound' | 'damaged' | 'newer';
  /** Those that could be read: one damaged map does not take the others with it. */
  readonly maps: readonly OwnMap[];
}

export function encodeLibrary(maps: readonly OwnMap[]): string {
  const packed = maps.map(({ id, mission }) => ({ id, mission: packMission(mission) }));
  return JSON.stringify({ version: VERSION, maps: packed });
}

export function decodeLibrary(text: string): DecodedLibrary {
  const { output: json } = v.safeParse(JsonText, text);
  if (v.is(NewerSchema, json)) return { state: 'newer', maps: [] };
  if (!v.is(LibrarySchema, json)) return { state: 'damaged', maps: [] };
  const maps = json.maps.flatMap((entry) => {
    if (!v.is(EntrySchema, entry)) return [];
    const mission = unpackMission(entry.mission);
    return mission ? [{ id: entry.id, mission }] : [];
  });
  return { state: maps.length === json.maps.length ? 'sound' : 'damaged', maps };
}
