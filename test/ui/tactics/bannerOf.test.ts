import { expect, test } from 'vitest';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { bannerOf } from '../../../src/ui/tactics/bannerOf';
import { missionOn } from '../../systems/tactics/boards';

const from = (...landings) => landings.map((landing) => ({ kind: 'shambler', landing, round: 1 }));

const MISSION = missionOn(
  `
  . . . . . . L
  . K . k . . .
  . . . . . . L`,
  { waves: [from(0), from(0, 1, 1)] },
);

const lineWhen = (state) => bannerOf({ ...createBattle(MISSION, 'normal'), ...state }, MISSION)[1];

test('a dawn says how many will come, and from how many sides', () => {
  expect(lineWhen({ day: 2 })).toBe('Tonight: 3 of them, from 2 sides');
});

test('a dusk points to the errand that only the night allows', () => {
  const bell = { aim: 'bell', salvage: [{ kind: 'bell' }] };
  expect(lineWhen({ phase: 'night' })).toMatch(/until dawn/);
  expect(lineWhen({ phase: 'night', ...bell })).toMatch(/bell can be lifted/);
});
