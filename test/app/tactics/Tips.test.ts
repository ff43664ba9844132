import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { holding } from '../../../src/systems/effects/held';
import { decodeSave } from '../../../src/systems/progress/save';
import { lastRoundOf } from '../../../src/systems/tactics/aims';
import { effectsOfElite } from '../../../src/systems/tactics/elites';
import { at } from '../../systems/tactics/boards';
import { newDevice } from '../device';
import { sitAt } from './parts';

const SHORE = `
  . . . . . . . . .
  . K . k . . b . .
  . . . . . z ~ . .`;

function night(drawing, device = newDevice()) {
  const seat = sitAt(drawing, { night: true, device: 'touch', context: device.openTab() });
  const nextTip = () => {
    seat.session.tips.acknowledge();
    seat.wait(90);
    return seat.session.tips.current;
  };
  return { ...seat, nextTip };
}

test('a new enemy and a telling ability are each taught once, on any later visit too', () => {
  const device = newDevice();
  const { nextTip } = night(SHORE, device);
  expect(nextTip()).toMatchObject({ id: 'enemy:brute' });
  expect(nextTip()).toMatchObject({ id: 'ability:bash', plan: { at: at(5, 2) } });
  expect(nextTip()).toBeUndefined();
  expect(night(SHORE, device).nextTip()).toBeUndefined();
});

test('an ability waits until it would beat the plain attack', () => {
  expect(
    night('. . . . . . . . .\n. K . k . . z . .\n. . . . . . . . .').nextTip(),
  ).toBeUndefined();
});

test('the strip, an elite and a chest are taught, two a turn at most', () => {
  const device = newDevice();
  const drawing = '. . . . . . . . .\n. K . k z . . . .\n. . . . C . . . .';
  const first = night(drawing, device);
  first.parts.battle.enemies[0].effects = effectsOfElite({ badge: 'swift', rank: 1 });
  expect([first.nextTip().id, first.nextTip().id, first.nextTip()]).toEqual([
    'cost',
    'elite:swift',
    undefined,
  ]);
  expect(night(drawing, device).nextTip().id).toBe('lift');
});

test('an ability that is used unasked is never taught', () => {
  const { parts, context, tap } = night(SHORE);
  parts.orders.use('sweep');
  tap(5, 2);
  tap(5, 2);
  parts.controller.finishOrder();
  expect(context.profile.save.peek().tactics.taught).toEqual(['ability:sweep']);
});

test('a released save opens with nothing taught', () => {
  const { save } = decodeSave(readFileSync('test/fixtures/save-1.json', 'utf8'));
  expect(save.tactics.taught).toEqual([]);
});

describe('in the brisk pace', () => {
  const FIELD = '. . . . . . . . .\n. K . k . . z . .\n. . . . . . . . .';
  const brisk = (seat) => ((seat.parts.battle.effects = holding({ brisk: 1 })), seat);

  test('the next boat is pointed out, and so is what dawn makes of survivors', () => {
    const { parts, nextTip } = brisk(night(FIELD));
    const { battle } = parts;
    battle.landings = [{ name: 'Cove', x: 5, y: 2 }];
    battle.waves = [[{ kind: 'shambler', landing: 0, round: battle.round + 1 }], []];
    expect(nextTip()).toMatchObject({ id: 'boats', at: at(5, 2) });
    expect(nextTip()).toBeUndefined();
    battle.round = lastRoundOf(battle);
    parts.selector.select([]);
    expect(nextTip()).toMatchObject({ id: 'dawn' });
  });

  test('a brazier is taught once it can be built, and a rising price after the first weapon', () => {
    const { parts, session, wait } = brisk(
      sitAt(FIELD.replace('z', '.'), {
        buildable: ['tower', 'brazier'],
        context: newDevice().openTab(),
      }),
    );
    wait(200);
    expect(session.tips.current).toMatchObject({ id: 'blueprint:brazier' });
    session.tips.acknowledge();
    wait(1);
    expect(session.tips.current).toBeUndefined();
    parts.battle.stock = { wood: 99, stone: 99 };
    parts.controller.give([{ type: 'build', kind: 'tower', at: at(4, 0), facing: 0 }]);
    wait(1);
    expect(session.tips.current).toMatchObject({ id: 'prices' });
  });
});
