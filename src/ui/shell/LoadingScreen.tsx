import type { JSX } from 'preact';
import type { Status } from '../../app/App';
import { isRedeployed } from '../../platform/download';
import { reloadAtTitle, reloadPage } from '../../platform/page';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { TEXT } from '../text';
import './LoadingScreen.css';
import { Logo } from './Logo';

type Unready = Exclude<Status, { kind: 'ready' }>;

async function tryAgain(retry: () => void): Promise<void> {
  if (await isRedeployed()) reloadPage();
  else retry();
}

function Detail({ status }: { status: Unready }): JSX.Element {
  switch (status.kind) {
    case 'loading': {
      const percent = Math.round(status.fraction * 100);
      return (
        <div
          class="loading-bar"
          role="progressbar"
          aria-label={TEXT.loading}
          aria-valuenow={percent}
        >
          <div style={{ width: `${percent}%` }} />
        </div>
      );
    }
    case 'downloadFailed':
    case 'badMap':
      return (
        <div class="loading-trouble" role="alert">
          <h2>{TEXT[status.kind]}</h2>
          <p>
            {status.kind === 'badMap'
              ? status.problem
              : TEXT.downloadFailedDetail(status.file.replace(/.*\//, ''))}
          </p>
          <Button colour="green" class="large" onPress={() => void tryAgain(status.retry)}>
            <Glyph name="restart" />
            {TEXT.retry}
          </Button>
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
          <small>{status.cause}</small>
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

export function LoadingScreen({ status }: { status: Unready }): JSX.Element {
  return (
    <div class="loading">
      <Logo />
      <Detail status={status} />
    </div>
  );
}
