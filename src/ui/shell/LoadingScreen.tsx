import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { AppStatus } from '../../app/App';
import { TEXT } from '../../locales/text';
import { isRedeployed } from '../../platform/download';
import { reloadIntoNewBuild } from '../../platform/offline/updates';
import { reloadAtTitle } from '../../platform/page';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { lazy } from '../kit/lazy';
import { Logo } from './Logo';
import './LoadingScreen.css';

const BadMapProblems = lazy('BadMapProblems', () => import('./BadMapProblems'));

type Unready = Exclude<AppStatus, { kind: 'ready' }>;

interface LoadingProps {
  readonly status: Unready;
  /** Leaves for the title screen, where that could help. */
  readonly onLeave?: () => void;
}

function WaysOn({ retry, onLeave }: { retry: () => void; onLeave?: () => void }): JSX.Element {
  const isChecking = useSignal(false);
  async function tryAgain(): Promise<void> {
    isChecking.value = true;
    if (await isRedeployed()) await reloadIntoNewBuild();
    else retry();
    isChecking.value = false;
  }
  if (isChecking.value) return <Bar fraction={0} />;
  return (
    <div class="loading-ways">
      <Button colour="green" class="large" onPress={() => void tryAgain()}>
        <Glyph name="restart" />
        {TEXT.retry}
      </Button>
      {onLeave && (
        <Button onPress={onLeave}>
          <Glyph name="home" />
          {TEXT.toTitle}
        </Button>
      )}
    </div>
  );
}

function Bar({ fraction }: { fraction: number }): JSX.Element {
  const percent = Math.round(fraction * 100);
  return (
    <div class="loading-bar" role="progressbar" aria-label={TEXT.loading} aria-valuenow={percent}>
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}

function Detail({ status, onLeave }: LoadingProps): JSX.Element {
  switch (status.kind) {
    case 'loading':
      return <Bar fraction={status.fraction} />;
    case 'downloadFailed':
    case 'badMap':
      return (
        <div class="loading-trouble" role="alert">
          <h2>{TEXT[status.kind]}</h2>
          {status.kind === 'badMap' ? (
            <BadMapProblems problems={status.problems} />
          ) : (
            <p>{TEXT.downloadFailedDetail({ file: status.file.replace(/.*\//, '') })}</p>
          )}
          <WaysOn retry={status.retry} onLeave={onLeave} />
        </div>
      );
    case 'crashed':
      return (
        <div class="loading-trouble" role="alert">
          <h2>{TEXT.crashed}</h2>
          <p>{TEXT.crashedDetail}</p>
          <Button colour="green" class="large" onPress={reloadAtTitle}>
            <Glyph name="home" />
            {TEXT.toTitle}
          </Button>
          <small translate={false} dir="auto">
            {status.cause}
          </small>
        </div>
      );
    case 'noWebGL':
      return (
        <div class="loading-trouble" role="alert">
          <h2>{TEXT.noWebGL}</h2>
          <p>{TEXT.noWebGLDetail}</p>
        </div>
      );
  }
}

export function LoadingScreen(props: LoadingProps): JSX.Element {
  return (
    <div class="loading">
      <Logo />
      <Detail {...props} />
    </div>
  );
}
