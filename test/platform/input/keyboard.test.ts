import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { device } from '../../../src/platform/input/device';
import { listenForKeys } from '../../../src/platform/input/keyboard';
import { fakeWindow } from '../fakeWindow';

test('on a Mac, which reports no release under Command, no key stays held once it is up', () => {
  const send = fakeWindow();
  const held = new Set();
  listenForKeys(held, () => true);
  onTestFinished(() => void (device.value = 'mouse'));
  const keys = fc.constantFrom('ArrowLeft', 'ArrowUp', 'Meta', 'Control');
  fc.assert(
    fc.property(fc.array(keys, { maxLength: 20, size: 'max' }), (flips) => {
      const down = new Set();
      held.clear();
      for (const key of flips) {
        const isPress = !down.delete(key);
        if (isPress) down.add(key);
        const fields = { key, code: key, metaKey: down.has('Meta'), ctrlKey: down.has('Control') };
        if (isPress || !fields.metaKey) send(isPress ? 'keydown' : 'keyup', fields);
        expect([...held].filter((code) => !down.has(code))).toEqual([]);
        if (isPress && !fields.metaKey && !fields.ctrlKey) expect(held).toContain(key);
      }
    }),
  );
});
