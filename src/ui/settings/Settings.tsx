import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { TabbedDialog } from '../kit/TabbedDialog';
import { TEXT } from '../text';
import { pagesOf } from './pages';
import './Settings.css';

const isOpen = signal(false);

const open = (): void => void (isOpen.value = true);
const close = (): void => void (isOpen.value = false);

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

/** The dialog stands apart from the menus that open it, so that it takes none of their styles. */
export function SettingsDoor({ app }: { app: App }): JSX.Element | null {
  if (!isOpen.value) return null;
  return (
    <TabbedDialog
      title={TEXT.settings.title}
      class="settings"
      tabs={pagesOf(app)}
      onClose={close}
    />
  );
}
