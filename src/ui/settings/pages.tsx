import type { FunctionComponent, JSX } from 'preact';
import type { App } from '../../app/App';
import { SLOW_TEMPO } from '../../app/runner/RunnerSession';
import { sizesFor } from '../../app/settings/interfaceScale';
import { languageName } from '../../locales/format';
import { LANGUAGE_CODES, languageAmong, LANGUAGES } from '../../locales/languages';
import { language, TEXT } from '../../locales/text';
import {
  canFillScreen,
  canStayAwake,
  canVibrate,
  fillScreen,
  isFullScreen,
} from '../../platform/capabilities';
import { MOTION_CHOICES, QUALITY_CHOICES, type Settings } from '../../systems/progress/settings';
import { Button } from '../kit/Button';
import { Glyph, type GlyphName } from '../kit/Glyph';
import { lazy } from '../kit/lazy';
import type { Tab } from '../kit/TabbedDialog';
import { Choice, Switch, Volume } from './controls';

interface PageProps {
  readonly app: App;
}

const KeysPage = lazy('KeysPage', () => import('./KeysPage'));
const SavePage = lazy('SavePage', () => import('../progress/SavePage'));

const words = TEXT.settings;

/** The props that tie a control to one setting. */
function bind<Key extends Exclude<keyof Settings, 'keys' | 'language' | 'playerName'>>(
  { profile }: App,
  key: Key,
): { name: string; value: Settings[Key]; onChange: (value: Settings[Key]) => void } {
  return {
    name: TEXT.settings[key] as string,
    value: profile.settings.value[key],
    onChange: (value) => profile.update(({ settings }) => (settings[key] = value)),
  };
}

function SoundRows({ app }: PageProps): JSX.Element {
  return (
    <>
      <Volume {...bind(app, 'music')} />
      <Volume {...bind(app, 'effects')} />
      {canVibrate && <Switch {...bind(app, 'vibration')} />}
      <p class="setting-note">{words.silentSwitch}</p>
    </>
  );
}

function ScreenRows({ app }: PageProps): JSX.Element {
  const sizes = sizesFor(app.viewport.value);
  const size = bind(app, 'interfaceSize');
  const shownSize = sizes.includes(size.value) ? size.value : 'normal';
  return (
    <>
      {sizes.length > 1 && (
        <Choice {...size} value={shownSize} options={sizes} words={words.sizes} />
      )}
      <Choice {...bind(app, 'quality')} options={QUALITY_CHOICES} words={words.qualities} />
      <Choice {...bind(app, 'reducedMotion')} options={MOTION_CHOICES} words={words.motions} />
      {canFillScreen && (
        <Switch name={words.fullScreen} value={isFullScreen.value} onChange={fillScreen} />
      )}
    </>
  );
}

function ComfortRows({ app }: PageProps): JSX.Element {
  return (
    <>
      <Switch {...bind(app, 'leftHanded')} />
      <Switch {...bind(app, 'runnerButtons')} />
      <Switch
        {...bind(app, 'slowRunner')}
        detail={words.slowRunnerDetail({ percent: 100 * SLOW_TEMPO })}
      />
      {canStayAwake && <Switch {...bind(app, 'keepAwake')} />}
    </>
  );
}

function LanguageRows({ app }: PageProps): JSX.Element {
  const tag = app.language.chosen.value;
  const chosen = tag && languageAmong([tag]);
  return (
    <div class="languages" role="group" aria-label={words.pages.language}>
      {[undefined, ...LANGUAGE_CODES].map((code) => (
        <Button key={code} pressed={code === chosen} onPress={() => app.language.choose(code)}>
          {code ? (
            <span lang={code} translate={false}>
              {LANGUAGES[code].name}
            </span>
          ) : (
            words.browserLanguage
          )}
          {code && code !== language.value && <small>{languageName(code)}</small>}
        </Button>
      ))}
    </div>
  );
}

/** The dialog's tabs, in order. Four rows are what fits 640×360 without scrolling. */
export function settingsPages(app: App): [Tab, ...Tab[]] {
  const tab = (name: string, glyph: GlyphName, Rows: FunctionComponent<PageProps>): Tab => ({
    name,
    picture: <Glyph name={glyph} />,
    page: <Rows app={app} />,
  });
  return [
    tab(words.pages.sound, 'note', SoundRows),
    tab(words.pages.screen, 'screen', ScreenRows),
    tab(words.pages.comfort, 'heart', ComfortRows),
    tab(words.pages.language, 'globe', LanguageRows),
    tab(words.pages.keys, 'keyboard', KeysPage),
    tab(words.pages.save, 'share', SavePage),
  ];
}
