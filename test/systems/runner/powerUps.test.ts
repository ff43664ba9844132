import { describe, expect, it } from 'vitest';
import { POWER_UP_KINDS } from '../../../src/systems/runner/content/powerUps';
import { grantEffect } from '../../../src/systems/runner/effects/timedEffects';
import { isAtRest } from '../../../src/systems/runner/hero/body';
import { activePowerUps } from '../../../src/systems/runner/powerUps';
import { roadWith } from './road';

function holding(kind, drawing) {
  const road = roadWith(drawing);
  road.run.track.current.pickups.unshift({ kind, distance: 1, x: 0, height: 1, taken: false });
  return road.wait(5);
}

describe('power-ups', () => {
  it('magnet draws gems from every lane', () => {
    expect(roadWith(`o\n.\no`).runTo(2).run.score.gems).toBe(0);
    expect(holding('magnet', `o\n.\no`).runTo(2).run.score.gems).toBe(4);
  });

  it('magnet leaves a power-up in another lane where it is', () => {
    const road = holding('magnet');
    road.run.track.current.pickups.push({ kind: 'shield', distance: 9, x: 2, height: 1 });
    expect(road.runTo(2).told('powerUp')).toEqual(['powerUp magnet']);
  });

  it('double counts each gem twice', () => {
    expect(holding('double', `.\no\n.`).runTo(2).run.score.gems).toBe(4);
  });

  it('shield takes one crash or fall', () => {
    const walls = `. . . . . . .\n# . . . . . #\n. . . . . . .`;
    expect(holding('shield', walls).outcome()).toEqual(['shielded pillar', 'crash pillar']);
    expect(holding('shield', `_\n_\n_`).outcome()).toEqual(['shielded gap']);
  });

  it('dash smashes through hazards and over gaps', () => {
    const road = holding('dash', `. . . .\n# _ _ z\n. . . .`);
    expect(road.outcome()).toEqual(['smash pillar', 'smash shambler']);
  });

  it('wings fly over everything', () => {
    expect(holding('wings', `. . .\n# _ =\n. . .`).outcome()).toEqual([]);
  });

  it.each(['dash', 'wings'])('%s ends exactly at the join, with the hero on the road', (kind) => {
    const road = holding(kind);
    while (activePowerUps(road.run).length > 0) road.wait(1);
    expect(road.events.at(-1)).toEqual({ type: 'handOver', from: 0, to: 1 });
    expect(isAtRest(road.wait(1).run.body)).toBe(true);
  });

  it.each(POWER_UP_KINDS)('%s warns two seconds before it ends', (kind) => {
    const road = holding(kind);
    grantEffect(road.run, 'guard', Infinity);
    road.wait(activePowerUps(road.run)[0].ticksLeft - 120);
    expect(road.told('powerUpEnding', 'powerUpEnded')).toEqual([`powerUpEnding ${kind}`]);
    expect(road.wait(120).told('powerUpEnded')).toContain(`powerUpEnded ${kind}`);
  });
});
