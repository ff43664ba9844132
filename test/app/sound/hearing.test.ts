import { describe, expect, it } from 'vitest';
import { Profile } from '../../../src/app/Profile';
import { RunnerSession } from '../../../src/app/runner/RunnerSession';
import { battleCues } from '../../../src/app/sound/battleSounds';
import { hearRunner } from '../../../src/app/sound/hearRunner';
import { hearTactics } from '../../../src/app/sound/hearTactics';
import { musicFor } from '../../../src/app/sound/musicFor';
import { runCues } from '../../../src/app/sound/runSounds';
import { createRun } from '../../../src/systems/runner/run';
import { addEnemy } from '../../../src/systems/tactics/spawn';
import { act, at, nightOn, order } from '../../systems/tactics/boards';
import { sitAt } from '../tactics/parts';

/** `take` gives the effects heard since it was last called. */
function listenTo(hear, session) {
  const cues = [];
  const stop = hear(session, (cue) => cues.push(cue));
  return { cues, stop, take: () => cues.splice(0).map(({ sfx }) => sfx) };
}

describe('a run', () => {
  it('sounds its moves, a countdown and its end, with the music ducked in a pause', () => {
    const profile = new Profile({ read: () => undefined, write: () => true }, () => undefined);
    profile.update(({ runner }) => (runner.taught = true));
    const session = new RunnerSession({ flags: {}, profile }, { mode: 'runner', seed: 'a' });
    const { take } = listenTo(hearRunner, session);
    const music = () => musicFor({ mode: 'runner', session });
    const waitFor = (kind) => {
      while (session.phase.value.kind !== kind) session.tick();
    };
    session.give('jump');
    session.tick();
    expect(take()).toEqual(['jump']);
    expect(music()).toEqual({ tune: 'meadow', isDucked: false });

    session.suspend();
    expect(music()).toEqual({ tune: 'meadow', isDucked: true });
    session.resume();
    waitFor('running');
    expect(take().slice(0, 4)).toEqual(['count', 'count', 'count', 'go']);
    waitFor('result');
    expect(take().at(-1)).toBe('newBest');
  });

  it('has a chain of gems climb two octaves, and no further', () => {
    const run = createRun('a');
    const pitchOf = (chain) => runCues({ type: 'gem', chain }, run)[0].semitones;
    const pitches = Array.from({ length: 60 }, (_, index) => pitchOf(index + 1));
    for (let step = 1; step < 11; step++) expect(pitches[step]).toBeGreaterThan(pitches[step - 1]);
    expect(Math.max(...pitches) - pitches[0]).toBe(24);
  });
});

describe('a battle', () => {
  const YARD = `
    . . . . . . . . . .
    . K . . . . . . . .
    . . . . . . . . . .
    . . . . k . . . . .
    . . . . . . . . . .
    . p . . . . . . . .
    . . . . . . . . . .
    T . . p . . . . . L`;

  it('answers an order, a selection and each step of placing a ghost', () => {
    const { session, parts, tap, hover, key } = sitAt(YARD);
    const { take, stop } = listenTo(hearTactics, session);
    const heard = (act) => (act(), take());
    expect(heard(() => tap(7, 3))).toEqual(['order']);
    expect(heard(() => parts.selector.select([parts.battle.workers[0]]))).toEqual(['select']);
    expect(heard(() => parts.buildMode.holdGhost('tower'))).toEqual(['ghostHeld']);
    expect(heard(() => key('KeyR'))).toEqual(['ghostTurned']);
    expect(heard(() => hover(1, 1))).toEqual(['ghostBlocked']);
    expect(heard(() => tap(1, 1))).toEqual(['refuse']);
    stop();
    expect(heard(() => key('KeyR'))).toEqual([]);
  });

  it('pans a sound to where it is seen, and fades it off the screen', () => {
    const { session, parts } = sitAt(YARD);
    const { cues } = listenTo(hearTactics, session);
    const places = [
      [3, 7],
      [8, 1],
      [22, -12],
    ].map(([x, y]) => ({ x, y }));
    parts.controller.events.publish(
      places.map((at) => ({ type: 'statusApplied', status: 'pinned', at })),
    );
    const [left, right, far] = cues;
    expect(left.pan).toBeLessThan(-0.1);
    expect(right.pan).toBeGreaterThan(0.1);
    expect([left.gain, right.gain]).toEqual([1, 1]);
    expect(far.gain).toBeLessThan(0.2);
  });

  const effectsOf = (battle, command) =>
    order(battle, command).flatMap((event) => battleCues(event, battle).map(({ sfx }) => sfx));

  it('tells a slide over ice from a plain shove', () => {
    const bashWith = (patches) => {
      const battle = Object.assign(
        nightOn('K . . . . . . . . . L\n. . . . k z . . . . .\n. . . . . . . . . . .'),
        { patches },
      );
      return effectsOf(battle, act(battle.heroes[0], 'bash', at(5, 1)));
    };
    expect(bashWith([{ ...at(6, 1), kind: 'iced' }])).toContain('slide');
    const besideIce = bashWith([{ ...at(6, 2), kind: 'iced' }]);
    expect(besideIce).toContain('shove');
    expect(besideIce).not.toContain('slide');
  });

  it('beats one drum at the start of a turn, however many drummers are ashore', () => {
    const battle = nightOn(YARD);
    const drums = () =>
      battleCues({ type: 'turnBegan' }, battle).filter(({ sfx }) => sfx === 'drum');
    expect(drums()).toHaveLength(0);
    for (const y of [1, 2]) addEnemy(battle, 'drummer', at(8, y));
    expect(drums()).toHaveLength(1);
  });

  it('chimes for a boon, at its family’s pitch, and for no other effect', () => {
    const cuesFor = (effect) =>
      battleCues({ type: 'triggered', effect, at: undefined }, nightOn(YARD));
    expect(cuesFor('mail')).toEqual([]);
    expect(cuesFor('knockOn')).toEqual(cuesFor('rebound'));
    expect(cuesFor('knockOn')).not.toEqual(cuesFor('wildfire'));
  });

  it('changes its tune at dusk', () => {
    const { session, parts } = sitAt(YARD);
    const tune = () => musicFor({ mode: 'tactics', session }).tune;
    expect(tune()).toBe('day');
    parts.turns.conclude('callNight');
    expect(tune()).toBe('night');
  });
});
