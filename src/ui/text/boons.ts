import type { Boon } from '../../systems/tactics/content/effects/boons';

export const boons: Readonly<Record<Boon, readonly [name: string, detail: string]>> = {
  knockOn: ['Knock-on', 'A shoved enemy shoves the one that it hits.'],
  ramBolts: ['Ram bolts', 'Ballista bolts shove.'],
  highGround: ['High ground', 'Weapons hit harder for each level above their target.'],
};
