import { signal, type ReadonlySignal } from '@preact/signals';
import { deviceStore } from './storage';

/** Something that is said once on a device, until it has been closed. It is no part of the save. */
export function onceOnDevice(name: string): {
  isClosed: ReadonlySignal<boolean>;
  close: () => void;
} {
  const key = `duskward.closed.${name}`;
  const isClosed = signal(deviceStore.read(key) !== undefined);
  return {
    isClosed,
    close() {
      deviceStore.write(key, 'yes');
      isClosed.value = true;
    },
  };
}
