import { afterEach, describe, expect, it, vi } from 'vitest';
import { USUAL_KEYS } from '../../../src/app/controls/actions';
import { Profile } from '../../../src/app/Profile';
import { readRoute, writeQuery } from '../../../src/app/route';
import { isCelebrated } from '../../../src/app/runner/outcome';
import { RunnerSession } from '../../../src/app/runner/RunnerSession';
import { dailySeed, dayOf } from '../../../src/app/runner/seeds';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { MISSION_IDS } from '../../../src/systems/maps/missions';
import { PLAIN_KIT } from '../../../src/systems/runner/content/kit';
import { createAutopilot, steer } from '../../../src/systems/runner/fairness/autopilot';
import { COMMANDS } from '../../../src/systems/runner/hero/body';
import { activePowerUps, grantPowerUp } from '../../../src/systems/runner/powerUps';
import { isRunOver } from '../../../src/systems/runner/run';
import { decodeKit, encodeKit } from '../../../src/systems/runner/sharing/kitCode';

function newcomer() {
  const texts = new Map();
  const store = { read: (key) => texts.get(key), write: (key, text) => !!texts.set(key, text) };
  return new Profile(store, (trouble) => expect.unreachable(trouble));
}

function newProfile() {
  const profile = newcomer();
  profile.update(({ runner }) => (runner.taught = true));
  return profile;
}

function open(query, profile = newProfile(), flags = {}) {
  const troubles = [];
  const report = (trouble) => troubles.push(trouble);
  const bar = { query };
  const showRoute = (route) => (bar.query = writeQuery(route));
  const session = new RunnerSession({ flags, profile, report, showRoute }, readRoute(query));
  const press = (action) => session.onKey({ code: USUAL_KEYS.runner[action][0], repeat: false });
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) session.tick();
  };
  /** Plays well by the keys for a time. */
  const play = (ticks, isDone = () => false) => {
    const pilot = createAutopilot('hands');
    for (let tick = 0; tick < ticks && !isDone(session.attempt.run); tick++) {
      steer(pilot, session.attempt.run).forEach(press);
      session.tick();
    }
  };
  const finish = () => {
    while (session.phase.value.kind !== 'result') session.tick();
    return session.attempt.record;
  };
  /** Makes each move that the lessons wait for, and gives those moves. */
  const learn = () => {
    const { attempt } = session;
    const moves = new Set();
    while (attempt.isTeaching) {
      if (attempt.isWaiting) {
        moves.add(attempt.lesson);
        press(attempt.lesson);
      }
      session.tick();
    }
    return moves;
  };
  return { session, profile, troubles, bar, press, wait, play, finish, learn };
}

describe('a runner session', () => {
  it('runs a gauge down without replacing it, until its power-up is about to end', () => {
    const { session, play } = open('mode=runner&seed=a');
    const { powerUps } = session.hud;
    grantPowerUp(session.attempt.run, 'magnet', []);
    play(6);
    const shown = powerUps.value;
    const [{ ticksInAll }] = activePowerUps(session.attempt.run);
    play(ticksInAll / 2 - 6);
    expect(powerUps.value).toBe(shown);
    expect(shown[0].percentLeft.value).toBe(50);
    play(ticksInAll / 2 - 8);
    expect(powerUps.value[0]).toMatchObject({ kind: 'magnet', isEnding: true });
    play(8);
    expect(powerUps.value.filter(({ kind }) => kind === 'magnet')).toEqual([]);
  });

  it('counts a gem within a tenth of a second, and shows a power-up on the tick that it is taken', () => {
    const { session, play } = open('mode=runner&seed=a');
    const { hud, attempt } = session;
    const gems = [];
    let poweredTicks = 0;
    play(3600, (run) => {
      const powerUps = activePowerUps(run);
      gems.push(run.score.gems);
      expect(gems.slice(-6)).toContain(hud.gems.value);
      expect(hud.powerUps.value.map(({ kind }) => kind)).toEqual(powerUps.map(({ kind }) => kind));
      poweredTicks += powerUps.length;
      return false;
    });
    expect(attempt.run.score.gems).toBeGreaterThan(50);
    expect(poweredTicks).toBeGreaterThan(0);
  });

  it('takes up a runner picked on the result with the next run, and no sooner', () => {
    const { session, profile, finish } = open('mode=runner', newProfile(), { probe: true });
    const cast = [];
    session.runner.subscribe((runner) => cast.push([runner, session.attempt.run.kit.runner]));
    finish();
    session.runAgain();
    finish();
    profile.update(({ purchases }) => (purchases.runner = 'ranger'));
    session.runAgain();
    expect(cast).toEqual([
      ['knight', 'knight'],
      ['ranger', 'ranger'],
    ]);
  });

  it('runs the same road with the slower runner, and marks its bests, ghost and link', () => {
    const plain = open('mode=runner&seed=a').finish();
    const { session, profile, wait, finish } = open('mode=runner&seed=a');
    profile.update(({ settings }) => (settings.slowRunner = true));
    expect(session.tempo).toBe(0.75);
    wait(30);
    profile.update(({ settings }) => (settings.slowRunner = false));
    expect(finish()).toEqual({ ...plain, slowed: true });
    expect(session.records).toMatchObject({
      slowed: { points: true, distance: true },
      ghosts: [{ slowed: true }],
    });
    expect(open(session.challengeQuery()).session.rival.slowed).toBe(true);
    const unmarked = session.challengeQuery().replace('.slow', '');
    expect(open(unmarked).session.phase.value.kind).toBe('brokenLink');

    const next = open('mode=runner&seed=a', profile);
    next.play(900);
    next.finish();
    expect(next.session.records.slowed).toEqual({ points: false, distance: false });
  });

  it('stops the run and its destroy timer in a pause, and counts down to resume', () => {
    const { session, press, wait, play } = open('mode=runner&seed=a');
    play(Infinity, (run) => run.track.retiring);
    const before = JSON.stringify(session.attempt.run);
    press('pause');
    press('left');
    wait(500);
    press('pause');
    wait(89);
    expect(session.phase.value).toEqual({ kind: 'countdown', count: 1 });
    expect(JSON.stringify(session.attempt.run)).toBe(before);
    wait(1);
    expect(session.snapshot().status).toBe('running');
  });

  it('offers the next run within a second of the end', () => {
    const { session, wait } = open('mode=runner&seed=a');
    while (!session.attempt.run.ending) wait(1);
    wait(59);
    expect(session.phase.value).toEqual({ kind: 'result', isNewBest: true });
  });

  it('saves a run that is interrupted, and counts each gem once', () => {
    const { session, play, finish } = open('mode=runner&seed=a');
    play(900);
    session.suspend();
    expect(session.records.bestDistance).toBe(session.attempt.run.distance);
    expect(session.records.gems).toBeGreaterThan(0);
    session.resume();
    finish();
    expect(session.records.gems).toBe(session.attempt.run.score.gems);
  });

  it.each([
    ['', {}],
    ['mode=runner&seed=a', { autopilot: true }],
  ])('records nothing of a bot: "%s"', (query, flags) => {
    const { session, wait } = open(query, newProfile(), flags);
    wait(900);
    session.suspend();
    expect(session.snapshot().distance).toBeGreaterThan(100);
    expect(session.records).toEqual(newProfile().save.value.runner);
  });

  it('races the ghost of the best run on a seed, not of the last', () => {
    const { session, play, finish } = open('mode=runner&seed=a');
    play(900);
    const best = finish();
    session.runAgain();
    expect(finish().points).toBeLessThan(best.points);
    session.runAgain();
    expect(session.rival).toEqual(best);
  });

  it('deals a new road each time, unless asked for the same', () => {
    const { session, finish } = open('mode=runner', newProfile(), { probe: true });
    const first = finish();
    session.runAgain();
    const second = finish();
    expect(second.seed).not.toBe(first.seed);
    session.runSameRoad();
    expect(session.attempt.plan).toMatchObject({ seed: second.seed, rivals: [second] });
  });

  it('sends a friend the seed, the score and a ghost that ends where the run did', () => {
    const sender = open('mode=runner&seed=%3Cb%3E%20%26%C3%A9');
    sender.play(1500);
    const sent = sender.finish();

    const { session, play } = open(sender.session.challengeQuery());
    expect([session.phase.value.kind, session.rival]).toEqual(['invitation', sent]);
    session.resume();
    play(2600);
    expect(session.attempt.ghosts[0].run).toEqual(sender.session.attempt.run);
    expect(session.hud.pointsToBeat.value).toBeUndefined();
  });

  it('calls a link broken wherever in its challenge or seed it is cut', () => {
    const sender = open('mode=runner&seed=abc');
    sender.finish();
    const query = sender.session.challengeQuery();
    for (let end = query.indexOf('challenge') + 1; end < query.length; end++) {
      expect(open(query.slice(0, end)).session.phase.value.kind).toBe('brokenLink');
    }
  });

  it('teaches a newcomer once, and again only when asked', () => {
    const { session, profile, press, wait } = open('mode=runner', newcomer());
    while (session.attempt.run.track.current.id === 0) {
      if (session.attempt.isWaiting) press(session.hud.lesson.value);
      wait(1);
    }
    expect(session.hud.banner.value).toEqual({ kind: 'taught' });

    const later = open('mode=runner', profile).session;
    expect(later.attempt.plan.driver).toBe('player');
    later.takeLessons();
    expect(later.attempt.plan.driver).toBe('pupil');
  });
});

/** The link to a run on a seed that was played well for some ticks. */
function challengeOf(ticks, seed = 'a') {
  const { session, play, finish } = open(`mode=runner&seed=${seed}`, newProfile(), { probe: true });
  play(ticks);
  return { sent: finish(), link: session.challengeQuery() };
}

describe('a race', () => {
  it.each([
    [0, 'lost', false],
    [600, 'tied', false],
    [1500, 'won', true],
  ])('played for %d ticks is %s, and a new best does not change that', (ticks, verdict, cheers) => {
    const { session, play, finish } = open(challengeOf(600).link);
    session.resume();
    play(ticks);
    finish();
    expect(session.phase.value).toEqual({ kind: 'result', isNewBest: true, verdict });
    expect(isCelebrated(session.phase.value)).toBe(cheers);
  });

  it('is against the run that its link announces, even once the player has a better', () => {
    const { sent, link } = challengeOf(600);
    const { profile, play, finish } = open(link, newProfile(), { probe: true });
    play(2000);
    const own = finish();

    const again = open(link, profile);
    expect([again.session.phase.value.kind, again.session.rival]).toEqual(['invitation', sent]);
    again.session.resume();
    expect(again.session.hud.pointsToBeat.value).toBe(sent.points);
    again.play(1200);
    expect(again.finish().points).toBeLessThan(own.points);
    expect(again.session.phase.value).toEqual({ kind: 'result', isNewBest: false, verdict: 'won' });
    again.session.runAgain();
    expect(again.session.rival).toEqual(sent);
  });
});

describe('the address', () => {
  it('reloads to what is being played, after each way on from a result', () => {
    const { session, profile, bar, finish } = open(challengeOf(600).link);
    session.resume();
    for (const way of ['runAgain', 'runNewRoad', 'runSameRoad', 'runToday', 'runNewRoad']) {
      finish();
      session[way]();
      const { plan } = open(bar.query, profile).session.attempt;
      const seed = session.keepsSeed ? session.attempt.plan.seed : plan.seed;
      expect(plan).toEqual({ ...session.attempt.plan, seed });
    }
    expect(bar.query).toBe('?mode=runner');
  });

  it('names the lessons until they are over', () => {
    const { session, bar, wait, learn } = open('mode=runner&seed=first-run');
    wait(100);
    session.runAgain();
    expect([bar.query, session.attempt.isTeaching]).toEqual([
      '?mode=runner&v=1&seed=first-run',
      true,
    ]);
    learn();
    session.runAgain();
    expect([bar.query, session.attempt.isTeaching]).toEqual(['?mode=runner', false]);
  });
});

describe('the lessons', () => {
  it('begin again for a newcomer who restarts in them', () => {
    const { session, wait, learn } = open('mode=runner', newcomer());
    wait(300);
    session.suspend();
    session.runAgain();
    expect(learn()).toEqual(new Set(COMMANDS));
  });

  it.each(['mode=runner&seed=daily-2026-01-01', 'mode=runner&seed=a', challengeOf(600).link])(
    'come first for a newcomer, and leave the run as anyone has it: %s',
    (query) => {
      const { session, learn, play, finish, wait } = open(query, newcomer());
      if (session.isFrozen) session.resume();
      expect(learn()).toEqual(new Set(COMMANDS));
      expect(session.phase.value.kind).toBe('countdown');
      expect(session.records).toMatchObject({ taught: true, bestDistance: 0, ghosts: [] });
      wait(90);
      play(600);

      const probed = open(query, newcomer(), { probe: true });
      // The countdown's last tick is the run's first.
      probed.wait(1);
      probed.play(600);
      expect(finish()).toEqual(probed.finish());
      expect(session.attempt.ghosts[0]).toEqual(probed.session.attempt.ghosts[0]);
    },
  );

  it('are part of the race when a challenge was set on their road', () => {
    const sender = open('mode=runner', newcomer());
    sender.learn();
    const sent = sender.finish();
    const { session, learn, finish } = open(sender.session.challengeQuery(), newcomer());
    session.resume();
    expect(learn()).toEqual(new Set(COMMANDS));
    expect(finish()).toEqual(sent);
    expect(session.attempt.ghosts[0].run.score).toEqual(sender.session.attempt.run.score);
  });

  it('come back after a reload, but not after they are skipped', () => {
    const { session, profile, wait } = open('mode=runner&seed=a', newcomer());
    wait(200);
    session.suspend();
    expect(session.isAtStake).toBe(false);
    const reloaded = open('mode=runner&seed=a', profile).session;
    expect(reloaded.isPractising).toBe(true);
    reloaded.endPractice();
    expect(open('mode=runner&seed=a', profile).session.isPractising).toBe(false);
  });

  it('leave a paused run as it was, and count every gem once', () => {
    const { session, play, learn, finish } = open('mode=runner&seed=a');
    play(900);
    session.suspend();
    const before = JSON.stringify(session.attempt.run);
    session.takeLessons();
    const practice = session.attempt.run;
    expect(session.isAtStake).toBe(true);
    learn();
    expect(session.phase.value.kind).toBe('paused');
    expect(JSON.stringify(session.attempt.run)).toBe(before);
    expect(session.hud.points.value).toBe(session.attempt.record.points);
    session.resume();
    expect(finish()).toEqual(challengeOf(900).sent);
    expect(session.records.gems).toBe(session.attempt.run.score.gems + practice.score.gems);
  });
});

describe('a kit', () => {
  function owner() {
    const profile = newProfile();
    profile.update(({ purchases, runner }) => {
      runner.taught = true;
      purchases.runner = 'ranger';
      Object.assign(purchases.road, { headStart: 1, flair: 2, magnetTime: 3 });
    });
    return profile;
  }

  it('is read afresh for each run on a dealt road', () => {
    const { session, profile } = open('mode=runner', owner());
    expect(session.snapshot().runner).toBe('ranger');
    profile.update(({ purchases }) => (purchases.runner = 'warden'));
    session.runAgain();
    expect(session.snapshot().runner).toBe('warden');
  });

  it.each([
    [`mode=runner&seed=${dailySeed()}`, {}],
    ['mode=runner&seed=first-run', {}],
    ['mode=runner', { autopilot: true }],
  ])('is left behind: %s %o', (query, flags) => {
    expect(open(query, owner(), flags).session.attempt.run.kit).toEqual(PLAIN_KIT);
  });

  it('stays with the ghost of its run, which a friend or its owner races without one', () => {
    const sender = open('mode=runner', owner());
    sender.play(1200);
    sender.finish();
    const { run } = sender.session.attempt;
    const friend = open(sender.session.challengeQuery(), owner(), { probe: true });
    sender.session.runSameRoad();
    for (const { session, play } of [friend, sender]) {
      expect(session.attempt.run.kit).toEqual(PLAIN_KIT);
      expect(session.rival.kit).toBeDefined();
      play(run.tick);
      expect(session.attempt.ghosts[0].run).toEqual({ ...run, kit: decodeKit(encodeKit(run.kit)) });
    }
  });
});

describe('a road to a fort', () => {
  const ROAD = `mode=runner&road=${MISSION_IDS[1]}&difficulty=hard`;

  it('saves its haul and its gems, and sets no record', () => {
    const { session, profile, play, finish } = open(ROAD, newProfile(), { probe: true });
    play(Infinity, isRunOver);
    const { cargo, score } = session.attempt.run;
    const haul = { mission: MISSION_IDS[1], ...cargo };
    expect(profile.save.value.hauls).toEqual([haul]);
    expect(session.records).toEqual({ ...newProfile().save.value.runner, gems: score.gems });
    finish();
    expect(session.phase.value).toEqual({ kind: 'result', isNewBest: false });
    expect(session.trip.onward).toEqual({
      mode: 'tactics',
      map: MISSION_IDS[1],
      difficulty: 'hard',
    });

    session.runAgain();
    finish();
    expect(session.waitingHaul).toEqual(haul);
  });

  it('brings no haul after a fall', () => {
    const { session, play, finish } = open(ROAD, newProfile(), { probe: true });
    play(900);
    finish();
    expect(session.attempt.run.cargo.wood).toBeGreaterThan(0);
    expect(session.waitingHaul).toBeUndefined();
  });

  it('teaches a newcomer on the way, once', () => {
    const { session, press, wait } = open(ROAD, newcomer());
    while (session.attempt.run.track.current.id === 0) {
      if (session.attempt.isWaiting) press(session.hud.lesson.value);
      wait(1);
    }
    expect(session.records.taught).toBe(true);
    session.runAgain();
    expect(session.attempt.plan).toMatchObject({ driver: 'player', road: { hasLessons: false } });
  });

  it('says when it is unknown, and leads to the first', () => {
    const { session, troubles } = open('mode=runner&road=nowhere');
    expect([troubles, session.trip.mission]).toEqual([['unknownRoad'], MISSION_IDS[0]]);
  });
});

describe('the daily run', () => {
  const QUERY = 'mode=runner&seed=daily-2027-03-01';
  afterEach(() => vi.useRealTimers());

  it('of another day says so before it starts, and offers today’s', () => {
    vi.setSystemTime('2027-03-02T00:01Z');
    const { session, bar } = open(QUERY);
    expect(session.phase.value).toEqual({ kind: 'otherDay', day: '2027-03-01' });
    session.runToday();
    expect(session.snapshot()).toMatchObject({ status: 'running', seed: 'daily-2027-03-02' });
    expect(bar.query).toBe(`?mode=runner&v=${CONTENT_VERSION}&seed=daily-2027-03-02`);
    expect(open(QUERY, newProfile(), { probe: true }).session.snapshot().status).toBe('running');
  });

  it('says once that midnight has passed, and can still be run', () => {
    vi.setSystemTime('2027-03-01T23:59Z');
    const { session, finish } = open(QUERY);
    finish();
    vi.setSystemTime('2027-03-02T00:01Z');
    session.runAgain();
    expect(session.phase.value.kind).toBe('otherDay');
    session.resume();
    finish();
    session.runAgain();
    expect(session.snapshot()).toMatchObject({ status: 'running', seed: 'daily-2027-03-01' });
  });

  it('goes by the UTC date', () => {
    expect(dayOf(dailySeed(new Date('2027-03-01T23:30:00-05:00')))).toBe('2027-03-02');
  });
});
