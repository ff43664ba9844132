import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { TEXT } from '../text';
import { PAGES } from './pages';
import './Settings.css';

/** Set while the dialog is open, with what had the focus before. */
const visit = signal<{ from: Element | null }>();

const open = (): void => void (visit.value = { from: document.activeElement });
const close = (): void => (visit.value = undefined);

/** A gear, with its name beside it where there is room. */
export function SettingsButton({ isNamed }: { isNamed?: boolean }): JSX.Element {
  const { title } = TEXT.settings;
  return (
    <Button class="settings-button" label={isNamed ? undefined : title} onPress={open}>
      <Glyph name="gear" />
      {isNamed && title}
    </Button>
  );
}

function SettingsDialog({ app }: { app: App }): JSX.Element {
  const [page, setPage] = useState(PAGES[0]);
  useLayoutEffect(() => {
    // The paused game behind listens on the window, and would take Esc and the arrows.
    const keepKey = (event: Event): void => event.stopPropagation();
    const from = visit.peek()?.from;
    document.addEventListener('keydown', keepKey);
    return () => {
      document.removeEventListener('keydown', keepKey);
      if (from instanceof HTMLElement) queueMicrotask(() => from.focus());
    };
  }, []);

  const actions = (
    <>
      {PAGES.map((tab) => (
        <Button
          key={tab.name}
          class="settings-tab"
          colour="blue"
          pressed={tab === page}
          onPress={() => setPage(() => tab)}
        >
          <Glyph name={tab.glyph} />
          {tab.name}
        </Button>
      ))}
      <Button class="settings-close" colour="red" label={TEXT.close} autofocus onPress={close}>
        <Glyph name="cross" />
      </Button>
    </>
  );
  return (
    <div class="settings">
      <Dialog title={TEXT.settings.title} actions={actions} onDismiss={close}>
        <page.Rows app={app} />
      </Dialog>
    </div>
  );
}

/** The dialog stands apart from the menus that open it, so that it takes none of their styles. */
export function SettingsDoor({ app }: { app: App }): JSX.Element | null {
  return visit.value ? <SettingsDialog app={app} /> : null;
}
