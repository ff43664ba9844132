// Effects that the game does not have, to show that one entry is all that a new rule takes.
import { afterEach, expect, test } from 'vitest';
import { addEffect } from '../../../src/systems/effects/held';
import { forecast } from '../../../src/systems/tactics/commands/execute';
import { BATTLE_EFFECTS } from '../../../src/systems/tactics/content/effects';
import { createCombat } from '../../../src/systems/tactics/effects/createCombat';
import { act, at, END_TURN, harmsIn, nightOn, order, stance } from './boards';

afterEach(() => delete BATTLE_EFFECTS.trial);

function under(effect, battle, stacks = 1) {
  BATTLE_EFFECTS.trial = effect;
  addEffect(battle, { id: 'trial', stacks });
  return battle;
}

const firedIn = (events) =>
  events.filter(({ type }) => type === 'triggered').map(({ effect }) => effect);

test('a modifier reaches the rules: towers shoot further and harder', () => {
  const longbows = {
    modifiers: [
      { of: 'building', only: ['tower'], stat: 'range', add: 1 },
      { of: 'building', only: ['tower'], stat: 'damage', percent: 150 },
    ],
  };
  const BOARD = 'A . . . . . z ~ k';
  const shots = (battle) =>
    harmsIn(forecast(battle, [END_TURN]).events).filter((harm) => harm.includes('weapon'));
  expect(shots(under(longbows, nightOn(BOARD), 1))).toEqual([]);
  expect(shots(under(longbows, nightOn(BOARD), 2))).toEqual(['6,0 weapon 3']);
});

test('a modifier gives an action a new rule, and its preview is what happens', () => {
  const battle = under(
    { modifiers: [{ of: 'action', only: ['sword'], stat: 'shove', add: 1 }] },
    nightOn('k z ~ L'),
  );
  const blow = act(battle.heroes[0], 'sword', at(1, 0));
  const { events } = forecast(battle, [blow]);
  expect(harmsIn(events)).toEqual(['2,0 water 4']);
  expect(harmsIn(order(battle, blow))).toEqual(harmsIn(events));
});

test('harm knows its source, so a modifier can depend on it', () => {
  const harmDealt = ({ harm, source }) =>
    source?.kind === 'ranger' ? { ...harm, amount: 7 } : harm;
  const battle = under({ harmDealt }, nightOn('k b . r L'));
  const [knight, ranger] = battle.heroes;
  const events = [act(knight, 'sword', at(1, 0)), act(ranger, 'bow', at(1, 0))].flatMap((blow) =>
    order(battle, blow),
  );
  const blows = events.filter(({ type }) => type === 'harmed');
  expect(blows.map(({ source, harm }) => [source, harm.amount])).toEqual([
    [knight.id, 3],
    [ranger.id, 7],
  ]);
});

test('a subject’s own effects answer before the battle’s, and each firing is an event', () => {
  const battle = under({ triggers: { slain: { run: () => {} } } }, nightOn('r . . o . L'));
  battle.enemies[0].health = 1;
  expect(firedIn(order(battle, act(battle.heroes[0], 'bow', at(3, 0))))).toEqual([
    'bursts',
    'trial',
  ]);
});

test('an effect that answers its own harm comes to an end', () => {
  const run = ({ subject, victim }, rules) =>
    rules.harm(subject, { amount: 0, cause: 'collision' }, victim);
  const battle = under({ triggers: { hit: { run } } }, nightOn('k b . L'));
  expect(firedIn(order(battle, act(battle.heroes[0], 'sword', at(1, 0))))).toEqual([
    'trial',
    'trial',
  ]);
});

test('every moment comes in play', () => {
  const MOMENTS =
    'hit healed shoved slain entered struck crashed drew pickedUp hordeSetOff weaponsFired roundEnd dawn'.split(
      ' ',
    );
  const heard = new Set();
  const triggers = Object.fromEntries(
    MOMENTS.map((name) => [name, { run: () => heard.add(name) }]),
  );
  const battle = under(
    { triggers },
    nightOn(
      `
    . . . . c r . . ~
    . K . . . k z . L
    . . . . . . . . ~
    R w Z . . . . . ~`,
      { waves: [[], []] },
    ),
  );
  const [ranger, knight, warden] = battle.heroes;
  battle.enemies[1].mark = at(-1, 0);
  battle.round = 5;
  order(battle, stance(ranger, false));
  order(battle, { type: 'lift', hero: ranger.id, salvage: battle.salvage[0].id });
  order(battle, act(knight, 'bash', at(6, 1)));
  order(battle, stance(warden, false));
  order(battle, END_TURN);
  order(battle, stance(warden, true));
  order(battle, act(warden, 'mend', warden));
  createCombat(battle, []).harm(battle.enemies[0], { amount: 9, cause: 'hero' });
  order(battle, END_TURN);
  expect([...heard].sort()).toEqual(MOMENTS.sort());
});
