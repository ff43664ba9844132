import { expect, it } from 'vitest';
import { headingTo, shortTurn, turnSide } from '../../../src/systems/core/compass';

it('gives the heading that is nearest to the true one, and 0 from a point to itself', () => {
  for (let x = -12; x <= 12; x++) {
    for (let y = -12; y <= 12; y++) {
      const nearest = (Math.round((Math.atan2(y, x) * 4) / Math.PI) * 45 + 360) % 360;
      expect(headingTo({ x: 3, y: 5 }, { x: 3 + x, y: 5 + y })).toBe(nearest);
    }
  }
});

it('turns the short way, and round the sides in both directions', () => {
  expect([shortTurn(350, 10), shortTurn(10, 350), shortTurn(0, 180)]).toEqual([20, -20, -180]);
  expect([turnSide(3, 1), turnSide(0, -1), turnSide(0, -4), turnSide(1, -7)]).toEqual([0, 3, 0, 2]);
});
