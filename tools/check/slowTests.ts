/** Left to `npm run test:unit`. They play whole games, fuzz or start programs, for most of its time. */
export const SLOW_TESTS = [
  'test/app/progress/reloads.test.ts',
  'test/app/tactics/framing.test.ts',
  'test/app/tactics/picking.test.ts',
  'test/layers.test.ts',
  'test/recordedGames.test.ts',
  'test/systems/expedition/expedition.test.ts',
  'test/systems/maps/fuzz.test.ts',
  'test/systems/progress/packedBattle.test.ts',
  'test/systems/runner/fairness.test.ts',
  'test/systems/tactics/balance.test.ts',
  'test/systems/tactics/properties.test.ts',
  'test/tools/maps/check.test.ts',
  'test/tools/setup/launch.test.ts',
];
