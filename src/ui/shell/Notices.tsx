import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { isBetweenGames } from '../../app/isBetweenGames';
import type { Notice } from '../../app/notice';
import { storageRisk } from '../../app/progress/storageRisk';
import { TEXT } from '../../locales/text';
import { onceOnDevice } from '../../platform/onceOnDevice';
import { reloadPage } from '../../platform/page';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { lazy } from '../kit/lazy';
import { OnTop } from '../kit/OnTop';
import { useDelay } from '../kit/useDelay';
import './Notices.css';

/** A browser that means to give the graphics back has done so by now. */
const OFFER_RELOAD_AFTER_MS = 4000;

function GraphicsLost(): JSX.Element {
  const isOverdue = useDelay(OFFER_RELOAD_AFTER_MS);
  return (
    <OnTop class="notice plate" role="alert">
      <p>{isOverdue ? TEXT.graphicsStillLost : TEXT.graphicsLost}</p>
      {isOverdue && (
        <Button colour="green" onPress={reloadPage}>
          {TEXT.reload}
        </Button>
      )}
    </OnTop>
  );
}

/** In a run it waits for a pause or the result. News of the address has the clear first seconds. */
function wouldHideRoad({ play, status }: App, notice: Notice): boolean {
  if (status.value.kind !== 'ready' || play.value?.mode !== 'runner') return false;
  const { phase, hud } = play.value.session;
  const isOnRoad = ['running', 'countdown', 'ending'].includes(phase.value.kind);
  return isOnRoad && (notice === 'saveNotStored' || !hud.isOpening.value);
}

const StorageWarning = lazy('StorageWarning', () => import('./StorageWarning'));
const storageWarning = onceOnDevice('storageRisk');

/** In a frame the save may not outlast the day, so that cannot wait for the player to leave a result. */
function isTimeForStorageWarning(app: App): boolean {
  if (!storageRisk.value || storageWarning.isClosed.value || !isBetweenGames(app)) return false;
  const mode = app.play.value?.mode;
  return storageRisk.value === 'framed' || mode === 'title' || mode === 'campaign';
}

/** News from outside the game: the save, the address, the graphics. It stays until it is closed. */
export function Notices({ app }: { app: App }): JSX.Element | null {
  const notice = useComputed(() => {
    const latest = app.notice.value;
    return latest && !wouldHideRoad(app, latest) ? latest : undefined;
  }).value;
  const warnsOfStorage = useComputed(() => isTimeForStorageWarning(app)).value;
  if (app.graphicsLost.value) return <GraphicsLost />;
  if (!notice)
    return warnsOfStorage ? <StorageWarning app={app} onClose={storageWarning.close} /> : null;
  return (
    <OnTop key={notice} class="notice plate" role="alert">
      <p>{TEXT.notices[notice]}</p>
      <Button label={TEXT.close} onPress={() => (app.notice.value = undefined)}>
        <Glyph name="cross" />
      </Button>
    </OnTop>
  );
}
