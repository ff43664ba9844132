import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { TEXT } from '../../locales/text';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { TabbedDialog } from '../kit/TabbedDialog';
import { useCover } from '../kit/useCover';
import { settingsPages } from './pages';
import './Settings.css';

const isOpen = signal(false);

const open = (): void => void (isOpen.value = true);
export const closeSettings = (): void => void (isOpen.value = false);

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

function Settings({ app }: { app: App }): JSX.Element {
  useCover();
  return (
    <TabbedDialog
      title={TEXT.settings.title}
      class="settings"
      tabs={settingsPages(app)}
      onClose={closeSettings}
    />
  );
}

/** The dialog stands apart from the menus that open it, so that it takes none of their styles. */
export function SettingsDoor({ app }: { app: App }): JSX.Element | null {
  return isOpen.value ? <Settings app={app} /> : null;
}
