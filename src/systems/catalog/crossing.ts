// What passes between an expedition's roads and its forts. Each mode knows only these names.
export const ROAD_FEATS = ['zombies', 'caches', 'boldWays', 'gems', 'jumps'] as const;
export type RoadFeat = (typeof ROAD_FEATS)[number];

/** What was done on the road to a fort. Some boons grow with it. */
export type RoadTally = Readonly<Record<RoadFeat, number>>;

export const NO_FEATS: RoadTally = { zombies: 0, caches: 0, boldWays: 0, gems: 0, jumps: 0 };

/** A power-up that a boon gives the runner for a whole road. */
export type RoadGift = 'shield' | 'cleaver' | 'magnet' | 'boots' | 'double';

/** The sorts of thing that a fork can hold for the fort. */
export type FortPrizeKind = 'blueprint' | 'recruit' | 'boon' | 'repairs' | 'supplies' | 'workers';
