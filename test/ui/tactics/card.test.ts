import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { targetOn } from '../../../src/app/tactics/targetAt';
import { turnCostOf } from '../../../src/app/tactics/turnCost';
import { sumOf } from '../../../src/systems/core/lists';
import { createStream, nextInteger, pickOne } from '../../../src/systems/core/random';
import { copyBattle } from '../../../src/systems/tactics/battle';
import { forecast } from '../../../src/systems/tactics/commands/execute';
import { actionsOf } from '../../../src/systems/tactics/commands/heroCommands';
import { byId, cellOf, standingHeroes } from '../../../src/systems/tactics/lookup';
import { describeCard } from '../../../src/ui/tactics/describeCard';
import { sitAt } from '../../app/tactics/parts';
import { at, build, END_TURN, move, nightOn, order, stance } from '../../systems/tactics/boards';
import { randomBattle, withRandomBoons } from '../../systems/tactics/randomPlay';

function night(drawing, more = {}) {
  const seat = sitAt(drawing, { night: true, ...more });
  const cardAt = (x, y) => (seat.hover(x, y), describeCard(seat.session));
  return { ...seat, cardAt, battle: seat.parts.battle, knight: seat.parts.battle.heroes[0] };
}

describe('a hero with a zombie on it', () => {
  const DUEL = `
    . . . . . . . . . . . .
    . K . . . . k z . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . b .`;

  test('is told of a free strike, and how to avoid it', () => {
    expect(night(DUEL).cardAt(4, 3).detail).toBe(
      'Takes 1 on the way. Sheathing first avoids it. Safe there this round.',
    );
  });

  test('is told when that strike fells it and loses the mission', () => {
    const { knight, cardAt } = night(DUEL);
    knight.health = 1;
    expect(cardAt(4, 3)).toMatchObject({
      detail: 'Loses the mission! The knight falls to a free strike. Sheathing first avoids it.',
      isGrave: true,
      stats: [{ value: '1/12' }, {}],
    });
  });

  test.each([
    ['has changed stance', (knight) => (knight.spent.stance = true)],
    ['has acted', (knight) => (knight.spent.action = true)],
    ['bears a bell', (knight) => Object.assign(knight, { drawn: false, carrying: ['bell'] })],
  ])('is not told to sheathe when it %s', (_, change) => {
    const { knight, cardAt } = night(DUEL);
    change(knight);
    expect(cardAt(5, 2).detail).toBe('Takes 1 on the way. Safe there this round.');
  });

  test('is told that it would fall on the way to a blow', () => {
    const { knight, cardAt } = night(DUEL);
    knight.health = 1;
    expect(cardAt(10, 3).detail).toMatch(/^Loses the mission! The knight falls to a free strike/);
  });

  test('is warned on its own card if staying put is fatal', () => {
    const { knight, session } = night(DUEL);
    knight.health = 2;
    expect(describeCard(session).detail).toBe(
      'Ending the turn loses the mission! The knight will fall this round.',
    );
  });
});

test('the strip never says that all are safe after an order that fells a hero', () => {
  const battle = nightOn('b k . . ~ r');
  battle.heroes[0].health = 1;
  const { after, events } = forecast(battle, [move(battle.heroes[0], at(3, 0))]);
  const { losses } = turnCostOf(after, forecast(after, [END_TURN]).events, events);
  expect(losses).toMatchObject([{ victim: { kind: 'knight' }, falls: true }]);
});

test('harm to friends is named apart from damage to enemies', () => {
  const { battle, cardAt } = night(`
    . . . r . . . . .
    . K . o k . . . .
    . . . . . . . . z`);
  battle.enemies[0].health = 1;
  expect(cardAt(3, 1).detail).toBe(
    '2 damage. Slays 1. Hurts your own: Ranger 4, Knight 4, Keep 4.',
  );
});

test('the last blow says that it wins the mission, or ends the night', () => {
  const details = [[[]], [[], []]].map((waves) => {
    const { battle, cardAt } = night('. . . . . .\n. K . k . z\n. . . . . .', { waves });
    battle.enemies[0].health = 1;
    return cardAt(5, 1).detail;
  });
  expect(details[0]).toMatch(/^Wins the mission! /);
  expect(details[1]).toMatch(/^Ends the night\. /);
});

test('a move is not called safe while the keep is about to fall', () => {
  const { battle, cardAt } = night('. . . . . . . .\n. K . z . . . k\n. . . . . . . .');
  battle.buildings[0].health = 2;
  expect(cardAt(6, 2).detail).toBe(
    'Ending the turn loses the mission! The keep will fall this round.',
  );
});

test('an enemy’s card knows whether it will live to strike', () => {
  const details = [4, 2].map((health) => {
    const { battle, parts, session } = night('. . . . . A . .\n. K . z . . . k\n. . . . . . . .');
    battle.enemies[0].health = health;
    parts.selector.select(battle.enemies);
    return describeCard(session).detail;
  });
  expect(details[0]).toMatch(/^Will strike the keep for 2\./);
  expect(details[1]).toMatch(/^Will be slain before it strikes\./);
});

test('a ghost warns that it would wall in a site', () => {
  const { parts, session } = sitAt(`
    . . . . . .
    . K . . p .
    . . . . . .
    # . . . . .
    # # # . . k`);
  order(parts.battle, build('tower', 1, 3));
  parts.buildMode.holdGhost('wall');
  parts.buildMode.ghost.moveTo(at(2, 3));
  expect(describeCard(session).detail).toBe(
    'Shuts the workers out of the archer tower, still unfinished.',
  );
});

describe('over random games', () => {
  const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);
  const friendsOf = ({ heroes, buildings }) => [...heroes, ...buildings];
  const healthIn = (battle, { id }) => byId(friendsOf(battle), id)?.health ?? 0;

  /** Gives an order, and plays the real battle on a tick at a time, until the player or the horde is next to move. */
  function playOn(controller, give) {
    const { battle } = controller;
    const events = [];
    const stop = controller.events.subscribe((event) => events.push(event));
    give();
    const playUntil = (...beats) => {
      while (battle.agenda[0] && !beats.includes(battle.agenda[0].kind)) controller.advance();
    };
    // Shrines and the dawn heal once the blows are over, which would hide what those did.
    playUntil('roundEnd', 'nightEnd');
    // A load that is lifted where it belongs is handed over on the next tick.
    if (battle.agenda.length === 0) controller.advance();
    const state = copyBattle(battle);
    playUntil('hordeMove');
    stop();
    return { state, phase: battle.phase, events };
  }

  function checkOrder({ parts, session }, hero, seen) {
    const { controller, orders } = parts;
    const { detail, isGrave } = describeCard(session);
    const { commands } = orders.plan;
    const says = (words) => detail.includes(words);
    const before = copyBattle(parts.battle);
    const now = playOn(controller, () => orders.commit());
    const isOpen = now.phase === 'night';
    const later = isOpen
      ? playOn(controller, () => controller.give([END_TURN]))
      : { ...now, events: [] };

    const expectClaim = (words, isSo) => {
      expect(says(words), `“${words}” in “${detail}”`).toBe(isSo);
      if (isSo) seen.add(words.replace(/^The \w+ /, ''));
    };
    expectClaim('Loses the mission!', now.phase === 'lost');
    expectClaim('Wins the mission!', now.phase === 'won');
    expectClaim('Ends the night.', now.phase === 'day');
    expectClaim('Ending the turn loses', isOpen && later.phase === 'lost');
    expectClaim('Ending the turn wins', isOpen && later.phase === 'won');
    for (const each of standingHeroes(before)) {
      const stands = healthIn(now.state, each) > 0;
      expectClaim(`The ${each.kind} falls`, !stands);
      expectClaim(`The ${each.kind} will fall`, stands && healthIn(later.state, each) === 0);
    }
    expectClaim(
      'Destroys ',
      before.buildings.some(({ id }) => !byId(now.state.buildings, id)),
    );
    expect(isGrave).toBe(
      later.phase === 'lost' || standingHeroes(later.state).length < standingHeroes(before).length,
    );

    const toEnemies = now.events.filter(
      ({ type, target }) => type === 'harmed' && byId(before.enemies, target),
    );
    expect(numberIn(detail, /(\d+) damage/), detail).toBe(
      sumOf(toEnemies, ({ harm }) => harm.amount),
    );
    expect(numberIn(detail, /Slays (\d+)/), detail).toBe(
      before.enemies.filter(({ id }) => !byId(now.state.enemies, id)).length,
    );

    const survivors = friendsOf(before).filter((friend) => healthIn(now.state, friend) > 0);
    const named = /Hurts your own: ([^.]*)/.exec(detail)?.[1].match(/\d+/g) ?? [];
    if (named.length > 0) seen.add('Hurts');
    const claimed =
      sumOf(named, Number) + numberIn(detail, /Takes (\d+)/) - numberIn(detail, /Restores (\d+)/);
    const isLossPlain =
      survivors.length === friendsOf(before).filter(({ health }) => health).length;
    if (isLossPlain)
      expect(claimed, detail).toBe(sumOf(survivors, (it) => it.health - healthIn(now.state, it)));

    const struck = healthIn(now.state, hero) - healthIn(later.state, hero);
    if (healthIn(later.state, hero) > 0)
      expect(
        numberIn(detail, /(?:struck for|Will take) (\d+) (?:in the fire )?there/),
        detail,
      ).toBe(struck);
    if (says('Safe there')) {
      seen.add('Safe');
      expect([struck, healthIn(later.state, hero) > 0]).toEqual([0, true]);
      expect(later.phase).not.toBe('lost');
    }
    if (says('Sheathing first')) {
      seen.add('Sheathing');
      const { health } = byId(before.heroes, hero.id);
      for (const command of [stance(hero, false), commands[0]]) order(before, command);
      expect(healthIn(before, hero)).toBe(health);
    }
  }

  function previewAnything({ parts, session }, random) {
    const { battle, orders } = parts;
    const hero = pickOne(random, standingHeroes(battle));
    parts.selector.select([hero]);
    const kind = nextInteger(random, 0, 2);
    if (kind === 0) orders.use(pickOne(random, actionsOf(battle, hero)));
    const { reach } = session.battlePreview;
    const places =
      kind === 1
        ? reach
        : [...battle.enemies, ...battle.enemies, ...battle.salvage, ...friendsOf(battle)];
    if (places.length > 0) orders.preview(targetOn(parts, cellOf(pickOne(random, places))));
    return orders.plan && !orders.plan.refusal ? hero : undefined;
  }

  test('what the card claims is what happens', () => {
    const seen = new Set();
    const play = (seed) => {
      const random = createStream(String(seed), 'card');
      const seat = sitAt('. . . .\n. K . k\n. . . .');
      const { controller } = seat.parts;
      const restore = (battle) => {
        controller.battle = battle;
        controller.changes++;
      };
      let battle = withRandomBoons(randomBattle(random), random);
      for (const friend of friendsOf(battle)) friend.health = nextInteger(random, 1, friend.health);
      for (let turns = 0; turns < 14 && !['won', 'lost'].includes(battle.phase); turns++) {
        if (battle.phase === 'day') {
          order(battle, { type: 'callNight' });
          continue;
        }
        // Frail enemies make for bursts and last blows.
        for (const enemy of battle.enemies) enemy.health = nextInteger(random, 1, enemy.health);
        let next = battle;
        for (let tries = 0; tries < 8; tries++) {
          restore(copyBattle(battle));
          const hero = previewAnything(seat, random);
          if (!hero) continue;
          checkOrder(seat, hero, seen);
          if (controller.battle.phase !== 'lost') next = controller.battle;
        }
        if (next === battle) order(battle, END_TURN);
        restore((battle = next));
        while (battle.agenda.length > 0) controller.advance();
      }
    };
    fc.assert(fc.property(fc.noShrink(fc.nat()), play), {
      numRuns: Number(process.env.PROPERTY_RUNS ?? 24),
    });
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'Ending the turn loses',
        'falls',
        'will fall',
        'Hurts',
        'Safe',
        'Sheathing',
      ]),
    );
  });
});
