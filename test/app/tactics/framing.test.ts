import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { boxHolds, insetBox } from '../../../src/app/tactics/boxes';
import { targetsOf } from '../../../src/app/tactics/heroOptions';
import { CELL_WIDTH } from '../../../src/app/tactics/Projection';
import { bodySubject, thingSubject } from '../../../src/app/tactics/subjects';
import { isMotionReduced } from '../../../src/platform/presentation';
import { samePoint } from '../../../src/systems/core/point';
import { markedCells } from '../../../src/systems/tactics/combat/marks';
import { botPauses } from '../../../tools/drive/botGame';
import { newDevice } from '../device';
import { sitAt } from './parts';

const FIELD = `
  . . . . . . . . . . . . . . . . . . . . . . . . . .
  . K . k z . . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . . . . r . b .
  . . . . . . . . . . . . . . . . . . . . . . . . . .`;

const isClear = ({ camera }, thing) =>
  boxHolds(insetBox(camera.hud.clear, -1), camera.screenBoxOf(bodySubject(thing)));

function onPhone(drawing, size = { width: 360, height: 640 }) {
  const context = newDevice().openTab({ probe: true });
  context.viewport.value = { ...size, ratio: 1 };
  const seat = sitAt(drawing, { night: true, device: 'touch', context });
  seat.wait(60);
  return seat;
}

test('a pan is respected through an order, until the hero or the round changes', () => {
  const { parts, wait } = onPhone(FIELD);
  const [knight, ranger] = parts.battle.heroes;
  const panAway = () => (parts.camera.pan({ x: -300, y: -150 }), parts.camera.view);
  const panned = panAway();
  parts.orders.setStance(false);
  wait(60);
  expect([parts.camera.view, isClear(parts, knight)]).toEqual([panned, false]);

  parts.selector.selectHero(1);
  wait(60);
  expect([ranger, parts.battle.enemies[1]].map((unit) => isClear(parts, unit))).toEqual([
    true,
    true,
  ]);

  parts.turns.conclude('endTurn');
  panAway();
  while (!parts.controller.takesOrders) wait(1);
  wait(60);
  expect(isClear(parts, parts.selection.hero)).toBe(true);
});

test('a boss behind a crowd is shown whole', () => {
  const { parts } = onPhone(`
    . K . . . . . .
    . . . . . r . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . z z z .
    . . . . z Z z .
    . . . . z z z .`);
  const boss = parts.battle.enemies.find(({ kind }) => kind === 'slagRam');
  expect([parts.selection.hero, boss].map((unit) => isClear(parts, unit))).toEqual([true, true]);
});

test('a scrum has room for its labels on a sideways phone', () => {
  const { parts } = onPhone(
    `
    . . . . . . . . .
    . K . . . z . . .
    . . . . . z z . .
    . . . . . z k z .
    . . . . . . z z .`,
    { width: 844, height: 390 },
  );
  const { camera, battle } = parts;
  const hasRoom = (enemy) =>
    boxHolds(insetBox(camera.hud.clear, -1), camera.screenBoxOf(thingSubject(enemy)));
  expect(battle.enemies.filter((enemy) => !hasRoom(enemy))).toEqual([]);
  expect(camera.zoom * CELL_WIDTH).toBeGreaterThanOrEqual(44);
});

test('the view goes to the gravest blow when the turn ends', () => {
  const { parts } = onPhone(FIELD);
  const [, ranger] = parts.battle.heroes;
  Object.assign(parts.battle.enemies[1], { x: 23, mark: { x: -1, y: 0 } });
  expect(isClear(parts, ranger)).toBe(false);
  parts.turns.conclude('endTurn');
  for (let ticks = 0; ticks < 60; ticks++) parts.camera.tick({ x: 0, y: 0 });
  expect(isClear(parts, ranger)).toBe(true);
});

test('the night stands still for a kill by the board, and not for a plain one', () => {
  const stillTicks = (action) => {
    const { parts, session, tap, wait } = onPhone(
      '. . . . . . . .\n. K . k z ~ . .\n. . . . . . . b',
    );
    parts.battle.enemies[0].health = 3;
    parts.orders.use(action);
    tap(4, 1);
    tap(4, 1);
    let still = 0;
    while (!parts.controller.takesOrders) if ((wait(1), session.pace === 0)) still++;
    expect(parts.battle.enemies).toHaveLength(1);
    return still;
  };
  expect([stillTicks('sword'), stillTicks('bash')]).toEqual([0, 20]);
});

describe('whenever the bot is asked for an order on a small phone', () => {
  beforeAll(() => void (isMotionReduced.value = true));
  afterAll(() => void (isMotionReduced.value = false));

  test.each(['three-coves', 'bell-gorge', 'last-light'])(
    'in %s, the fight is in view',
    async (map) => {
      let pauses = 0;
      for await (const { session } of botPauses(map)) {
        const { parts } = session;
        const { battle, camera } = parts;
        const { hero } = parts.selection;
        const threats = battle.enemies.filter((enemy) =>
          markedCells(battle, enemy).some((cell) => samePoint(cell, hero)),
        );
        expect([hero, ...threats].filter((unit) => !isClear(parts, unit))).toEqual([]);
        if (threats.length > 0) expect(camera.zoom * CELL_WIDTH).toBeGreaterThanOrEqual(44);
        if (targetsOf(battle, hero).length > 0)
          expect(battle.enemies.some((enemy) => isClear(parts, enemy))).toBe(true);
        pauses++;
      }
      expect(pauses).toBeGreaterThan(10);
    },
  );
});

test('a crowd is shown nearer than a duel, unless the player has chosen the zoom', () => {
  const crowd = '. . . . . z . .\n. K . . k z . .\n. . . . . z . .';
  const duel = onPhone('. . . . . . . .\n. K . . k z . .\n. . . . . . . .').parts.camera.zoom;
  const { parts, wait } = onPhone(crowd);
  expect(parts.camera.zoom).toBeGreaterThan(duel * 1.2);

  parts.camera.zoomBy(0.6);
  const chosen = parts.camera.zoom;
  parts.selector.selectHero(0);
  wait(60);
  expect(parts.camera.zoom).toBeCloseTo(chosen);
});

test('a film looks at each hero as it acts', () => {
  const { parts, wait } = onPhone(FIELD);
  const [, ranger] = parts.battle.heroes;
  const [, brute] = parts.battle.enemies;
  parts.controller.isFilm = true;
  expect(isClear(parts, ranger)).toBe(false);
  parts.controller.replay({
    type: 'act',
    hero: ranger.id,
    action: 'bow',
    at: { x: brute.x, y: brute.y },
  });
  wait(90);
  expect([ranger, brute].map((unit) => isClear(parts, unit))).toEqual([true, true]);
});
