import { createPortal, type ComponentChildren, type JSX } from 'preact';
import { topDialog } from '../focus/dialogs';

interface OnTopProps {
  readonly class: string;
  readonly role: 'alert' | 'status';
  readonly children: ComponentChildren;
}

function raise(popover: HTMLElement | null): void {
  if (popover && 'showPopover' in popover)
    queueMicrotask(() => popover.isConnected && popover.showPopover());
}

/** News that shows over everything. It moves into an open dialog, outside which nothing is read out or pressed. */
export function OnTop(props: OnTopProps): JSX.Element {
  const dialog = topDialog.value;
  const news = <div key={dialog} ref={raise} popover="manual" {...props} />;
  return dialog ? createPortal(news, dialog.element) : news;
}
