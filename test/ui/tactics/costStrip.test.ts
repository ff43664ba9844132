import fc from 'fast-check';
import { expect, test } from 'vitest';
import { targetOn } from '../../../src/app/tactics/targetAt';
import { createStream, pickOne } from '../../../src/systems/core/random';
import { cellOf, standingHeroes } from '../../../src/systems/tactics/lookup';
import { isPlayersTurn } from '../../../src/systems/tactics/phases/night';
import { playOut } from '../../../src/systems/tactics/tick';
import { costChipsOf, narrateCost } from '../../../src/ui/tactics/costChips';
import { sitAt } from '../../app/tactics/parts';
import { order } from '../../systems/tactics/boards';
import { randomBattle, withRandomBoons } from '../../systems/tactics/randomPlay';

const stripOf = ({ battlePreview }) =>
  costChipsOf(battlePreview.cost).map(({ name, fate }) => `${name} ${fate}`);

test('the strip follows each preview, order and undo, the gravest first', () => {
  const { parts, session, hover, tap, key } = sitAt(
    `. . . . . . . . . .
     . K . z . . . k b .
     . . . . . . . . . .`,
    { night: true },
  );
  expect(stripOf(session)).toEqual(['Knight −4', 'Keep −2']);
  expect(narrateCost(session.battlePreview.cost)).toBe(
    'If the turn ends now: Knight takes 4, struck by Brute. Keep takes 2, struck by Shambler.',
  );
  hover(5, 2);
  expect(stripOf(session)).toEqual(['Keep −2']);
  parts.battle.enemies[0].health = 1;
  tap(3, 1);
  parts.controller.finishOrder();
  expect(narrateCost(session.battlePreview.cost)).toBe('If the turn ends now: All safe.');
  key('KeyZ');
  expect(stripOf(session)).toEqual(['Knight −4', 'Keep −2']);
});

test('half of the keep is graver than a whole tower, and every striker is named', () => {
  const { parts, session } = sitAt(
    `
. . . . . . z . . .
    . K . z . . A z . .
    . . . . . . . . ~ k`,
    { night: true },
  );
  const [keep, tower] = parts.battle.buildings;
  Object.assign(keep, { health: 4 });
  Object.assign(tower, { health: 1 });
  const chips = costChipsOf(session.battlePreview.cost);
  expect(chips.map(({ name, isGrave, faces }) => [name, isGrave, faces.length])).toEqual([
    ['Keep', true, 1],
    ['Tower', true, 2],
  ]);
});

test('a lost mission comes first', () => {
  const { parts, session } = sitAt('. . . . . . . .\n. K . z . . . k\n. . . . . . . .', {
    night: true,
  });
  parts.battle.buildings[0].health = 2;
  expect(stripOf(session)).toEqual(['Mission lost', 'Keep falls']);
});

/** Ends the turn for real, and reads what it cost from everyone's health, tick by tick. */
function costOfEnding({ battle, controller, turns }) {
  const victims = [...battle.heroes, ...battle.buildings].filter(({ health }) => health > 0);
  const lost = new Map();
  turns.conclude('endTurn');
  while (battle.phase === 'night' && battle.agenda[0].kind !== 'hordeMove') {
    const before = victims.map(({ health }) => health);
    controller.advance();
    // Caltrops are swept up at dawn, which is no loss.
    if (battle.phase === 'day') break;
    victims.forEach(({ id, health }, index) => {
      if (health >= before[index]) return;
      const amount = (lost.get(id)?.amount ?? 0) + before[index] - health;
      lost.set(id, health > 0 ? { amount } : 'falls');
    });
  }
  return { losesMission: battle.phase === 'lost', losses: lost };
}

test('the strip is what End turn then does, with or without a previewed order', () => {
  const seen = { losses: 0, falls: 0, previews: 0 };
  const check = (seed) => {
    const random = createStream(String(seed), 'strip');
    const { parts, session } = sitAt('. . .\n. K .\n. . k');
    const { controller, orders } = parts;
    const battle = (controller.battle = withRandomBoons(randomBattle(random), random));
    order(battle, { type: 'callNight' });
    for (let turn = 0; turn < 6 && isPlayersTurn(battle); turn++) {
      controller.settle();
      parts.selector.select([pickOne(random, standingHeroes(battle))]);
      const cells = [...battle.enemies.map(cellOf), ...session.battlePreview.reach.slice(-3)];
      if (cells.length > 0) orders.preview(targetOn(parts, pickOne(random, cells)));
      const { losesMission, losses } = session.battlePreview.cost;
      if (orders.plan && !orders.plan.refusal) seen.previews++;
      orders.commit();
      controller.finishOrder();
      if (!isPlayersTurn(battle)) break;

      const said = losses.map(({ victim, amount, falls }) => [
        victim.id,
        falls ? 'falls' : { amount },
      ]);
      expect(costOfEnding(parts)).toEqual({ losesMission, losses: new Map(said) });
      seen.losses += losses.length;
      seen.falls += losses.filter(({ falls }) => falls).length;
      playOut(battle, []);
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 16, numRuns: 40 });
  expect(Math.min(seen.losses / 60, seen.previews / 60, seen.falls / 8)).toBeGreaterThan(1);
});
