import type { App } from '../../app/App';
import { topDialog } from './dialogs';

/**
 * What the browser's Back button does now, if it is not to leave. Every step leads toward a pause
 * menu, a result or the title, where there is none, so it cannot hold anyone in.
 */
export function backStep(app: App): (() => void) | undefined {
  const dialog = topDialog.value;
  if (dialog) {
    const { onDismiss, isPauseMenu } = dialog.options();
    return onDismiss && !isPauseMenu ? () => dialog.options().onDismiss?.() : undefined;
  }
  const play = app.status.value.kind === 'ready' ? app.play.value : undefined;
  switch (play?.mode) {
    case 'campaign':
      return () => app.go({ mode: 'title' });
    case 'runner':
      return () => app.suspend();
    case 'tactics':
      return () => play.session.openMenu();
    default:
      return undefined;
  }
}
