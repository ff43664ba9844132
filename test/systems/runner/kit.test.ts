import { describe, expect, it } from 'vitest';
import { HERO_KINDS } from '../../../src/systems/catalog/heroes';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { PLAIN_KIT } from '../../../src/systems/runner/content/kit';
import { activePowerUps, grantPowerUp } from '../../../src/systems/runner/powerUps';
import { createRun } from '../../../src/systems/runner/run';
import { FLAIR_A_STEP, multiplierOf } from '../../../src/systems/runner/score';
import { readChallenge, writeChallenge } from '../../../src/systems/runner/sharing/challenge';
import { createGhost } from '../../../src/systems/runner/sharing/ghost';
import { decodeKit, encodeKit } from '../../../src/systems/runner/sharing/kitCode';
import { stepRun } from '../../../src/systems/runner/stepRun';
import { autoplay, roadWith } from './road';

const EVERYTHING = { magnetTime: 3, shieldTime: 3, doubleTime: 3, flair: 3, headStart: 3 };
const upgraded = (upgrades) => ({ runner: 'knight', upgrades });
const runAs = (runner, drawing) => roadWith(drawing, 'meadow', { runner, upgrades: {} });
const inLane = (symbol) => `. . . . .\n. . . . ${symbol}\n. . . . .`;

describe('upgrades', () => {
  it.each([
    ['magnet', [12, 16, 20, 25]],
    ['shield', [20, 26, 32, 40]],
    ['double', [15, 19, 24, 30]],
  ])('%s lasts %j seconds by level', (kind, times) => {
    times.forEach((seconds, level) => {
      const run = createRun('a', upgraded({ [`${kind}Time`]: level }));
      grantPowerUp(run, kind, []);
      expect(activePowerUps(run)[0].ticksLeft).toBe(seconds * 60);
    });
  });

  it('flair keeps the multiplier for longer', () => {
    const after = (flair) => {
      const road = roadWith(undefined, 'meadow', upgraded({ flair }));
      Object.assign(road.run.score, { flair: 4 * FLAIR_A_STEP - 1, sinceFeat: 1000 });
      return multiplierOf(road.wait(8 * 60).run.score);
    };
    expect([after(0), after(3)]).toEqual([2, 3]);
  });

  it.each([1, 2, 3])('a head start of level %i dashes exactly to that join', (headStart) => {
    for (const seed of 'abcdefgh') {
      const run = createRun(seed, upgraded({ headStart }));
      expect(stepRun(run)).toContainEqual({ type: 'headStart' });
      let events = [];
      while (activePowerUps(run).some(({ kind }) => kind === 'dash')) events = stepRun(run);
      expect(events).toContainEqual({ type: 'handOver', from: headStart - 1, to: headStart });
      expect(run.distance / headStart).toBeGreaterThan(80);
      expect(run.distance / headStart).toBeLessThan(130);
    }
  });
});

describe('perks', () => {
  it.each(['z', 's', 'c'])('the ranger drops zombie %s from where a sword misses', (symbol) => {
    const strike = (runner) => runAs(runner, inLane(symbol)).runTo(4, 55).give('strike').outcome();
    expect(strike('ranger')).toEqual([expect.stringMatching(/^defeat/)]);
    expect(strike('knight')).toEqual([expect.stringMatching(/^stumble/)]);
  });

  it('the warden smashes what is tall, and nothing else', () => {
    const strike = (runner, symbol) =>
      runAs(runner, inLane(symbol)).runTo(4, 14).give('strike').outcome();
    expect(strike('warden', '#')).toEqual(['smash pillar']);
    expect(strike('warden', '=')).toEqual(['crash tollBar']);
    expect(strike('ranger', '#')).toEqual(['crash pillar']);
  });
});

describe('any kit', () => {
  function watch(kit) {
    const run = createRun('kit', kit);
    const [mishaps, track] = [[], []];
    autoplay(run, 70 * 60, (events) => {
      mishaps.push(...events.filter(({ type }) => /stumble|shielded|ended/.test(type)));
      if (events.some(({ type }) => type === 'handOver'))
        track.push(JSON.stringify(run.track.next));
    });
    return { mishaps, track: track.slice(0, 6) };
  }
  const plain = watch(PLAIN_KIT);

  it.each(HERO_KINDS)('%s: runs the same track, with no stumble', (runner) => {
    expect(watch({ runner, upgrades: EVERYTHING })).toEqual({ mishaps: [], track: plain.track });
  });

  it('travels in a link, under its checksum', () => {
    const kit = { runner: 'warden', upgrades: { ...EVERYTHING, shieldTime: 1 } } as const;
    const record = { seed: 's', rules: CONTENT_VERSION, points: 9, metres: 3, inputs: 'C' };
    expect(encodeKit(kit)).toBe('warden-magnetTime3-shieldTime1-doubleTime3-flair3-headStart3');
    expect(decodeKit('231333')).toEqual(kit);
    const text = writeChallenge({ ...record, kit: encodeKit(kit) });
    expect(decodeKit(readChallenge('s', text).kit)).toEqual(kit);
    expect(readChallenge('s', text.replace(`.${encodeKit(kit)}`, ''))).toBeUndefined();
    for (const unknown of [
      '900000',
      '040000',
      '01',
      '0000001',
      'minstrel',
      'knight-luck1',
      'knight-flair4',
      'knight-',
    ])
      expect(createGhost({ ...record, kit: unknown })).toBeUndefined();
  });
});
