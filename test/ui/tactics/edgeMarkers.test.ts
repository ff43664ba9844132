import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BattleContext } from '../../../src/app/tactics/BattleContext';
import { bodySubject, cellSubject } from '../../../src/app/tactics/subjects';
import { distanceBetween } from '../../../src/systems/core/point';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { findsOf } from '../../../src/systems/tactics/finds';
import { placeMarkers } from '../../../src/ui/tactics/edgeMarkers';
import { markerPointsOf } from '../../../src/ui/tactics/markerPoints';
import { loadMission } from '../../../tools/sim/tacticsBots';
import { nightOn } from '../../systems/tactics/boards';

const phone = () => signal({ width: 360, height: 640, ratio: 1 });

test('wherever the view is, markers count the whole wave, find the finds, and keep apart', async () => {
  const battle = createBattle(await loadMission('last-light'), 'normal');
  const { camera } = new BattleContext(battle, phone());
  const spot = fc.integer({ min: -1500, max: 1500 });
  fc.assert(
    fc.property(fc.record({ x: spot, y: spot }), fc.nat(3), (centre, turn) => {
      camera.view = { centre, turn, zoom: 1 };
      const markers = placeMarkers(camera, markerPointsOf(battle), []);
      const points = markers.flatMap((marker) => marker.points);
      const coming = points.flatMap(({ kind, icons }) => (kind === 'landing' ? icons : []));
      expect(coming).toHaveLength(battle.waves[0].length);
      for (const find of findsOf(battle)) {
        const isSeen = camera.hud.shows(camera.screenBoxOf(bodySubject(find)));
        expect(points.some(({ ids }) => ids.includes(find.id))).toBe(!isSeen);
      }
      const arrows = markers.filter(({ heading }) => heading !== undefined);
      for (const a of arrows)
        for (const b of arrows) if (a !== b) expect(distanceBetween(a, b)).toBeGreaterThan(48);
    }),
    { seed: 16 },
  );
  expect(findsOf(battle)).toHaveLength(2);
});

test('a marker steps aside for a fighter at the edge', () => {
  const battle = nightOn(`. . .\n. K .\n. . k\n${'. . .\n'.repeat(30)}. . z`);
  const { camera } = new BattleContext(battle, phone());
  const [alone] = placeMarkers(camera, markerPointsOf(battle), []);
  const fighter = cellSubject(camera.cellAt(alone));
  const [moved] = placeMarkers(camera, markerPointsOf(battle), [fighter]);
  expect(alone.points[0].ids).toEqual([battle.enemies[0].id]);
  expect(distanceBetween(moved, camera.toScreen(fighter.place))).toBeGreaterThan(40);
});
