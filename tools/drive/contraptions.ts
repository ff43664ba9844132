import { keysOf } from '../../src/systems/core/lists';
import type { Point } from '../../src/systems/core/point';
import { placeMarks } from '../../src/systems/tactics/combat/marks';
import { BUILDABLE } from '../../src/systems/tactics/content/buildings';
import type { PatchKind } from '../../src/systems/tactics/content/patches';
import { createBattle } from '../../src/systems/tactics/createBattle';
import { addEffect } from '../../src/systems/effects/held';
import { grantBoon } from '../../src/systems/tactics/effects/heldBoons';
import { setPatch } from '../../src/systems/tactics/ground/patches';
import type { Mission } from '../../src/systems/tactics/mission';
import { beginNight } from '../../src/systems/tactics/phases/dusk';
import { addEnemy } from '../../src/systems/tactics/spawn';
import { createCell } from '../../src/systems/tactics/terrain/board';
import { saveWith } from '../bench/browser/islands';

const SIDE = 16;
const at = (x: number, y: number): Point => ({ x, y });

/** Cells of the staged night that are worth a tap. */
export const STAGED = { barrel: at(7, 8), plateVictim: at(6, 9), mound: at(4, 7), fire: at(8, 6) };

const PATCHES: Readonly<Record<PatchKind, readonly Point[]>> = {
  oiled: [at(4, 10), at(4, 11), at(5, 11)],
  burning: [STAGED.fire, at(9, 6)],
  iced: [at(7, 12), at(8, 12), at(8, 11)],
};

const WAVE = (['shambler', 'drummer', 'crow', 'digger'] as const).map((kind) => ({
  kind,
  landing: 0,
  round: 1,
}));

const MISSION: Mission = {
  name: 'Contraptions',
  region: 'meadow',
  aim: 'hold',
  pace: 'brisk',
  board: {
    width: SIDE,
    height: SIDE,
    cells: Array.from({ length: SIDE * SIDE }, (_, index) => {
      const isShore = [index % SIDE, Math.floor(index / SIDE)].some(
        (along) => along % (SIDE - 1) === 0,
      );
      return createCell(isShore ? 'water' : 'grass', 0);
    }),
  },
  buildings: [
    { kind: 'keep', ...at(2, 5), facing: 0 },
    { kind: 'tower', ...at(6, 4), facing: 0 },
    { kind: 'brazier', ...at(7, 5), facing: 0 },
    { kind: 'oilBarrel', ...STAGED.barrel, facing: 0 },
    { kind: 'springPlate', ...at(6, 10), facing: 0 },
  ],
  heroes: [{ kind: 'knight', ...at(6, 8) }],
  workers: [],
  deposits: [],
  salvage: [],
  landings: [{ name: 'east', ...at(SIDE - 2, 8) }],
  waves: [WAVE, WAVE],
  stock: { wood: 99, stone: 99 },
  buildable: BUILDABLE,
};

/** A save, for `RESUME_QUERY`, with every kind of ground and contraption, and the enemies that go with them. */
export function contraptionsSave(phase: 'day' | 'night'): string {
  const battle = createBattle(MISSION, 'normal');
  if (phase === 'day') return saveWith(MISSION, battle);
  beginNight(battle, []);
  Object.assign(battle, { agenda: [], marching: false });
  for (const hero of battle.heroes) Object.assign(hero, { pose: null, drawn: true });
  battle.waves[0] = [{ kind: 'digger', landing: 0, round: battle.round + 1, at: STAGED.mound }];
  for (const kind of keysOf(PATCHES))
    for (const cell of PATCHES[kind]) setPatch(battle, cell, kind, []);
  addEnemy(battle, 'shambler', STAGED.plateVictim);
  addEnemy(battle, 'drummer', at(10, 8));
  addEnemy(battle, 'crow', at(5, 5));
  addEffect(addEnemy(battle, 'shambler', at(9, 9)), { id: 'burning', stacks: 1 });
  placeMarks(battle);
  for (const boon of ['hardLanding', 'tallow'] as const) grantBoon(battle, boon);
  return saveWith(MISSION, battle);
}
