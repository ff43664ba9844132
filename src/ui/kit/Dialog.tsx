import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../../app/sound/playSound';
import { openDialogs } from '../../platform/presentation';
import './Dialog.css';

interface DialogProps {
  readonly title: string;
  readonly colour?: 'blue' | 'gold' | 'red';
  readonly class?: string;
  /** Names what its body shows. A new page starts scrolled to its top. */
  readonly page?: string;
  readonly children?: ComponentChildren;
  /** The buttons along its foot, which never scroll out of sight. */
  readonly actions: ComponentChildren;
  /** What Esc does, where no session takes that key. */
  readonly onDismiss?: () => void;
}

/** A modal scroll of parchment, open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, colour, page, children, actions, onDismiss } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    playSound('open');
    openDialogs.value++;
    return () => {
      playSound('close');
      openDialogs.value--;
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${props.class ?? ''}`}
      aria-label={title}
      onCancel={(event) => {
        event.preventDefault();
        onDismiss?.();
      }}
    >
      <h2 class={`outlined ${colour ?? 'blue'}`}>{title}</h2>
      <div class="dialog-sheet">
        {children && (
          <div key={page} class="dialog-body">
            {children}
          </div>
        )}
        <div class="dialog-actions">{actions}</div>
      </div>
    </dialog>
  );
}
