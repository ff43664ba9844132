import fc from 'fast-check';
import { expect, test } from 'vitest';
import { USUAL_KEYS } from '../../../src/app/controls/actions';
import { bindingsOf, rebind, resetKeys } from '../../../src/app/controls/bindings';
import { actionsFor, canBind, swapKeys } from '../../../src/platform/input/keyBindings';
import { createSave, decodeSave } from '../../../src/systems/progress/save';
import { newDevice } from '../device';

const keysOn = (device) => bindingsOf(device.openTab().profile.settings.value);
const keysIn = (bindings) => Object.values(bindings).flat().filter(canBind);

test('a key that is taken swaps, in that mode alone, until a reset', () => {
  const device = newDevice();
  const { profile } = device.openTab();
  expect(rebind(profile, 'runner', 'KeyW', 'KeyI')).toBeUndefined();
  expect(rebind(profile, 'runner', 'KeyI', 'KeyK')).toBe('strike');
  const { runner, tactics } = keysOn(device);
  expect(['KeyK', 'KeyI', 'KeyW'].map((code) => actionsFor(runner, code))).toEqual([
    ['jump'],
    ['strike'],
    [],
  ]);
  expect(tactics).toEqual(USUAL_KEYS.tactics);
  resetKeys(profile, 'runner');
  expect(keysOn(device)).toEqual(USUAL_KEYS);
});

test('any run of changes comes back from the save as it was made', () => {
  const codes = [...keysIn(USUAL_KEYS.tactics), 'KeyI', 'KeyO', 'Slash'];
  const change = fc.tuple(fc.nat(), fc.constantFrom(...codes));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
      const device = newDevice();
      const { profile } = device.openTab();
      let made = USUAL_KEYS.tactics;
      for (const [pick, code] of changes) {
        const old = keysIn(made)[pick % keysIn(made).length];
        rebind(profile, 'tactics', old, code);
        made = swapKeys(made, old, code);
      }
      expect(keysOn(device).tactics).toEqual(made);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each([
  'loud',
  { runner: { jump: 7 } },
  { runner: { jump: [], fly: ['KeyF'] } },
  { runner: { jump: ['KeyK', 'KeyK', 'KeyK', 'KeyK'], slide: ['KeyK'] } },
  { runner: { left: ['Escape', 'PadA'], pause: ['<b>', 'KeyI'] } },
])('stored keys of %j leave every action its keys, and every key one job', (keys) => {
  const { save } = decodeSave(JSON.stringify({ ...createSave(), settings: { keys } }));
  const { runner } = bindingsOf(save.settings);
  expect(new Set(keysIn(runner)).size).toBe(keysIn(USUAL_KEYS.runner).length);
  expect(['Escape', 'PadA'].map((code) => actionsFor(runner, code))).toEqual([['pause'], ['jump']]);
});

test('the number pad stands in for the digits until it has a job', () => {
  expect(actionsFor(USUAL_KEYS.tactics, 'Numpad2')).toEqual(['secondHero']);
  expect(actionsFor(swapKeys(USUAL_KEYS.tactics, 'KeyS', 'Numpad2'), 'Numpad2')).toEqual([
    'panDown',
  ]);
});
