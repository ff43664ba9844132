import { describe, expect, it } from 'vitest';
import { JUMP_TICKS } from '../../../src/systems/runner/hero/body';
import { contactWith, hitBoxes } from '../../../src/systems/runner/hero/contact';
import { roadWith } from './road';

const across = (symbol) => `${symbol}\n${symbol}\n${symbol}`;

describe('moves', () => {
  it('changes lane in 7 ticks, and stops at the edge', () => {
    const road = roadWith().give('left').wait(5);
    expect(road.run.body.x).toBeGreaterThan(-2);
    expect(road.wait(1).run.body.x).toBe(-2);
    expect(road.give('left').told('move')).toEqual(['left', 'edge']);
  });

  it('buffers a jump given up to 120 ms before landing, and no earlier', () => {
    const jumpAgain = (ticksEarly) =>
      roadWith()
        .give('jump')
        .wait(JUMP_TICKS - ticksEarly)
        .give('jump')
        .wait(20)
        .told('move');
    expect(jumpAgain(7)).toEqual(['jump', 'jump']);
    expect(jumpAgain(10)).toEqual(['jump']);
  });

  it('allows a jump for 80 ms after the edge', () => {
    const jumpLate = (ticks) => roadWith(across('_')).runTo(-0.5).wait(ticks).give('jump');
    expect(jumpLate(3).outcome()).toEqual([]);
    expect(jumpLate(5).outcome()).toEqual(['fall gap']);
  });

  it('dives from a jump into a slide', () => {
    const road = roadWith(across('=')).runTo(0, 24).give('jump').wait(12).give('slide');
    expect(road.outcome()).toEqual([]);
    expect(road.told('move')).toEqual(['jump', 'dive']);
  });

  it('keeps a strike live for 200 ms', () => {
    const { run } = roadWith(`.\nz\n.`);
    const [zombie] = run.track.current.hazards;
    const [inReach] = hitBoxes(run.track.current, zombie.distance - 2, zombie.distance - 2);
    const after = (ticks) => contactWith(roadWith().give('strike').wait(ticks).run.body, inReach);
    expect([after(11), after(12)]).toEqual(['defeat', 'none']);
  });

  it('blocks the sword for 500 ms after a miss, but not after a hit', () => {
    expect(roadWith().give('strike').wait(30).give('strike').wait(9).told('move')).toHaveLength(1);
    expect(roadWith().give('strike').wait(41).give('strike').told('move')).toHaveLength(2);
    const road = roadWith(`. .\nz z\n. .`).runTo(0, 15).give('strike').runTo(1, 15).give('strike');
    expect(road.outcome()).toEqual(['defeat shambler', 'defeat shambler']);
  });
});

describe('hazards', () => {
  const meet = (symbol, command) => roadWith(`.\n${symbol}\n.`).runTo(0, 14).give(command);

  it.each([
    ['^', { jump: [], slide: ['stumble stakes'], strike: ['stumble stakes'] }],
    ['=', { jump: ['crash tollBar'], slide: [], strike: ['crash tollBar'] }],
    ['#', { jump: ['crash pillar'], slide: ['crash pillar'], strike: ['crash pillar'] }],
    ['z', { jump: ['stumble shambler'], slide: ['stumble shambler'], strike: ['defeat shambler'] }],
    [
      's',
      {
        jump: ['stumble shieldbearer'],
        slide: ['defeat shieldbearer'],
        strike: ['stumble shieldbearer'],
      },
    ],
    ['c', { slide: ['stumble crawler'], strike: ['stumble crawler'] }],
  ])('%s takes its own answer, or a dodge', (symbol, outcomes) => {
    for (const [command, outcome] of Object.entries({ ...outcomes, left: [] })) {
      expect(meet(symbol, command).outcome(), command).toEqual(outcome);
    }
  });

  it('squashes a crawler that is landed on', () => {
    expect(roadWith(`.\nc\n.`).runTo(0, 30).give('jump').outcome()).toEqual(['defeat crawler']);
  });

  it('turns a glancing blow into a stumble, and puts the hero back beside the wall', () => {
    const road = roadWith(`#\n.\n.`).runTo(0, 4).give('left');
    expect(road.outcome()).toEqual(['stumble pillar']);
    expect(road.run.body.lane).toBe(0);
  });

  it('ends the run at a second stumble, unless the horde has fallen back', () => {
    const twice = (beatsApart) => roadWith(across(`^ ${'. '.repeat(beatsApart - 1)}^`)).outcome();
    expect(twice(6)).toEqual(['stumble stakes', 'caught stakes']);
    expect(twice(15)).toEqual(['stumble stakes', 'stumble stakes']);
  });

  it('counts two knocks within half a second as one stumble', () => {
    expect(roadWith(across('^ ^')).outcome()).toEqual(['stumble stakes']);
  });

  it('cannot be tunnelled through, however long the stride', () => {
    const { run } = roadWith(across('#'));
    const { current } = run.track;
    const [{ distance }] = current.hazards;
    const boxes = hitBoxes(current, distance - 5, distance + 5);
    expect(boxes.map((box) => contactWith(run.body, box))).toEqual(['none', 'headOn', 'none']);
  });

  it('leads up a ramp onto a deck, whose bare end is a wall', () => {
    const road = roadWith(`. . .\n/ T T\n. . .`).runTo(2);
    expect(road.run.body.height).toBeCloseTo(1.1);
    expect(road.outcome()).toEqual([]);
    expect(roadWith(`.\nT\n.`).outcome()).toEqual(['crash deck']);
    expect(roadWith(`T T\n. .\n. .`).runTo(0).give('left').outcome()).toEqual(['stumble deck']);
  });

  it('burns in a live geyser and not in a spent one', () => {
    expect(roadWith(`.\nG\n.`, 'canyon').outcome()).toEqual(['crash geyser']);
    expect(roadWith(`.\ng\n.`, 'canyon').outcome()).toEqual([]);
  });
});
