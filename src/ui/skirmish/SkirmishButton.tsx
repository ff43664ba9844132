import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { reloadPage } from '../../platform/page';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';

interface SkirmishButtonProps {
  readonly app: App;
  /** Puts a screen in place of the one that holds the button, or takes it away again. */
  readonly show: (screen: JSX.Element | undefined) => void;
}

/** Opens the skirmish screen, which is fetched with the generator only when it is asked for. */
export function SkirmishButton({ app, show }: SkirmishButtonProps): JSX.Element {
  const open = (): void => {
    import('./SkirmishSetup').then(
      ({ SkirmishSetup }) => show(<SkirmishSetup app={app} onClose={() => show(undefined)} />),
      () =>
        (app.status.value = {
          kind: 'downloadFailed',
          file: 'SkirmishSetup.js',
          retry: reloadPage,
        }),
    );
  };
  return (
    <Button colour="gold" onPress={open}>
      <Icon name="boat" />
      {TEXT.skirmish.title}
    </Button>
  );
}
