/** One that is also met on the road is a hazard of the same name. */
export const ENEMY_KINDS = [
  'shambler',
  'sprinter',
  'brute',
  'spitter',
  'climber',
  'shieldbearer',
  'bloater',
  'drummer',
  'digger',
  'crow',
  'nest',
  'mireKing',
  'slagRam',
  'paleQueen',
] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

/** The commonest enemy. Every raid has it, and whatever needs an example of an enemy takes it. */
export const BASIC_ENEMY = 'shambler' satisfies EnemyKind;

/** Their order is part of what a seed means. */
export const BOSSES = ['mireKing', 'slagRam', 'paleQueen'] as const satisfies EnemyKind[];
export type Boss = (typeof BOSSES)[number];
