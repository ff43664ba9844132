export const MAP_FOLDER = 'assets/maps/';

/** The game's own missions, in order. An id is its map's file name, and is part of addresses and saves. */
export const MISSION_IDS = [
  'first-light',
  'three-coves',
  'kings-mire',
  'bell-gorge',
  'ember-nests',
  'high-crag',
  'cold-beacon',
  'thin-ice',
  'last-light',
] as const;

export type MissionId = (typeof MISSION_IDS)[number];

/** An imported map's id starts with this. */
export const OWN_MAP_PREFIX = 'own-';

export function mapFileOf(id: MissionId): string {
  return `${id}.tmj`;
}
