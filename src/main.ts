import { effect, signal } from '@preact/signals';
import { App } from './app/App';
import { holdPause } from './app/holdPause';
import { keepOffline } from './app/keepOffline';
import { exposeProbe } from './app/probe';
import { watchStorageRisk } from './app/progress/storageRisk';
import { readFlags, readLanguage, readRoute, writeQuery, type Route } from './app/route';
import { applySettings } from './app/settings/applySettings';
import { loadSound } from './app/sound/loadSound';
import { PICTURES } from './platform/art/generated/pictures';
import { downloadCode } from './platform/download';
import { onUnexpectedError } from './platform/errors';
import { showQuery } from './platform/history';
import { listenForGestures } from './platform/input/pointer';
import { hasWebGL, onAttentionLost, reloadPage, showFavicon } from './platform/page';
import { deviceStore, onStoreChanged } from './platform/storage';
import { watchViewport } from './platform/viewport';
import type { Game } from './scenes/createGame';
import { guardDoubleTaps } from './ui/focus/guardDoubleTaps';
import { listenForControls } from './ui/focus/listenForControls';
import { LazyTacticsHud, LazyVentureView, mountInterface } from './ui/mountInterface';
import { applyLanguage } from './ui/settings/applyLanguage';
import { showCrash } from './ui/shell/showCrash';

const stage = document.getElementById('stage') as HTMLElement;
const root = document.getElementById('interface') as HTMLElement;
// A link that mail has escaped as `&#38;` arrives with its rest in the fragment.
const address = location.search + location.hash;
const flags = readFlags(address);
const shownRoute = signal<Route>();
let game: Game | undefined;

const isStrayTap = guardDoubleTaps(root, stage);
const gestures = listenForGestures(
  stage,
  (gesture) => {
    if (gesture.kind !== 'tap' || !isStrayTap()) app.onGesture(gesture);
  },
  () => app.play.peek()?.mode === 'runner',
);
const app: App = new App({
  flags,
  language: readLanguage(address),
  store: deviceStore,
  viewport: watchViewport(stage),
  showRoute: (route) => void (shownRoute.value = route),
  resetGestures: () => gestures.reset(),
  loadTacticsViews: () => Promise.all([game?.loadTactics(), LazyTacticsHud.preload()]),
  loadVentureViews: () => LazyVentureView.preload(),
  photograph() {
    game?.drawFrame();
    return game?.canvas;
  },
});
effect(() => {
  if (shownRoute.value) showQuery(writeQuery(shownRoute.value, flags, app.language.asked.value));
});
const firstLanguage = applyLanguage(app);
listenForControls(app, root);
onAttentionLost(() => {
  gestures.reset();
  app.suspend();
});
holdPause(app);
applySettings(app);
onStoreChanged(() => app.profile.catchUp());
watchStorageRisk(app);
loadSound(app);
showFavicon(PICTURES.favicon);
onUnexpectedError((error) => showCrash(app, root, error));
mountInterface(app, root);

keepOffline(app);

if (hasWebGL()) {
  // Phaser is most of the download, so it comes second, behind the loading bar.
  Promise.all([downloadCode('createGame.js', import('./scenes/createGame')), firstLanguage]).then(
    ([{ createGame }]) => {
      game = createGame(app, stage);
      if (flags.probe) exposeProbe(app, game);
      app.go(readRoute(address));
    },
    () => {
      // A browser remembers a failed module for the life of the page.
      app.status.value = { kind: 'downloadFailed', file: 'createGame.js', retry: reloadPage };
    },
  );
} else {
  app.status.value = { kind: 'noWebGL' };
}
