import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../../app/sound/playSound';
import { openDialog } from '../focus/dialogs';
import './Dialog.css';

interface DialogProps {
  readonly title: string;
  readonly colour?: 'blue' | 'gold' | 'red';
  readonly class?: string;
  /** Stands over its title. */
  readonly crest?: ComponentChildren;
  /** Names what its body shows. A new page starts scrolled to its top. */
  readonly page?: string;
  readonly children?: ComponentChildren;
  /** The buttons along its foot, which never scroll out of sight. */
  readonly actions: ComponentChildren;
  /** What Esc, the gamepad's B and the browser's Back do. */
  readonly onDismiss?: () => void;
  /** The pause key closes it too, and the browser's Back leaves it for the page before. */
  readonly isPauseMenu?: boolean;
}

/** Text that scrolls must take the focus, or Tab would pass it by. */
function useTabStop(page: string | undefined): RefObject<HTMLDivElement | null> {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = body;
    if (!current) return undefined;
    const judge = (): void => {
      const scrolls = current.scrollHeight > current.clientHeight;
      if (scrolls && !current.querySelector('button, input')) current.tabIndex = 0;
      else current.removeAttribute('tabindex');
    };
    const observer = new ResizeObserver(judge);
    for (const part of [current, ...current.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [page]);
  return body;
}

/** A modal scroll of parchment, open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, colour, page, children, actions, onDismiss, isPauseMenu = false } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useTabStop(page);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!dialog.current) return undefined;
    const close = openDialog(dialog.current, () => latest.current);
    playSound('open');
    return () => {
      close();
      playSound('close');
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${props.class ?? ''}`}
      aria-label={title}
      // Android's Back asks a dialog to close, and would pause and resume for ever.
      closedby={onDismiss && !isPauseMenu ? 'closerequest' : 'none'}
      onCancel={(event) => {
        // A file picker that is given up sends this event too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onDismiss?.();
      }}
      // A browser may close it unasked, while the game still counts it as open.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
    >
      {props.crest}
      <h2 class={`outlined ${colour ?? 'blue'}`}>{title}</h2>
      <div class="dialog-sheet">
        {children && (
          <div key={page} ref={body} class="dialog-body">
            {children}
          </div>
        )}
        <div class="dialog-actions">{actions}</div>
      </div>
    </dialog>
  );
}
