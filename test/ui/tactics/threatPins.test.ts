import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BattleContext } from '../../../src/app/tactics/BattleContext';
import { sumOf } from '../../../src/systems/core/lists';
import { distanceBetween } from '../../../src/systems/core/point';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { threatPinsOf } from '../../../src/ui/tactics/threatPins';
import { loadMission } from '../../../tools/sim/tacticsBots';

test('wherever the view is, pins count the whole wave and no arrow covers another', async () => {
  const battle = createBattle(await loadMission('last-light'), 'normal');
  const parts = new BattleContext(battle, signal({ width: 640, height: 360, ratio: 1 }));
  const spot = fc.integer({ min: -1500, max: 1500 });
  fc.assert(
    fc.property(fc.record({ x: spot, y: spot }), fc.nat(3), (centre, turn) => {
      parts.camera.view = { centre, turn, zoom: 1 };
      const pins = threatPinsOf(parts);
      expect(sumOf(pins, ({ kinds }) => kinds.length)).toBe(battle.waves[0].length);
      const arrows = pins.filter(({ heading }) => heading !== undefined);
      for (const a of arrows)
        for (const b of arrows) if (a !== b) expect(distanceBetween(a, b)).toBeGreaterThan(48);
    }),
  );
});
