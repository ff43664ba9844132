import { computed, signal } from '@preact/signals';
import { openDialogs } from '../../platform/presentation';

interface DialogOptions {
  readonly onDismiss?: () => void;
  readonly isPauseMenu?: boolean;
}

export interface OpenDialog {
  readonly element: HTMLDialogElement;
  /** As it was last rendered. */
  readonly options: () => DialogOptions;
}

const stack = signal<readonly OpenDialog[]>([]);

export const topDialog = computed(() => stack.value.at(-1));

/** Gives the call that closes it, which hands the focus back to whatever had it before. */
export function openDialog(element: HTMLDialogElement, options: () => DialogOptions): () => void {
  element.showModal();
  stack.value = [...stack.peek(), { element, options }];
  openDialogs.value++;
  return () => {
    openDialogs.value--;
    element.close();
    stack.value = stack.peek().filter((dialog) => dialog.element !== element);
  };
}
