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
