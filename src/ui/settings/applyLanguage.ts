import { batch, computed } from '@preact/signals';
import type { App } from '../../app/App';
import type { Catalogue } from '../../locales/catalogue';
import { ENGLISH } from '../../locales/en';
import {
  fontFileOf,
  fontsOf,
  languageAmong,
  LANGUAGES,
  wordsFileOf,
  type Language,
} from '../../locales/languages';
import { speak, TEXT } from '../../locales/text';
import { downloadText } from '../../platform/download';
import { refreshOfflineCopy } from '../../platform/offline/offlineCopy';
import { browserLanguages, loadScriptFont, showLanguage } from '../../platform/pageLanguage';

async function fetchLanguage(code: Language): Promise<[Catalogue, FontFace[]]> {
  if (code === 'en') return [ENGLISH, []];
  return Promise.all([
    downloadText(wordsFileOf(code)).then((text) => JSON.parse(text) as Catalogue),
    Promise.all(fontsOf(code).map(([role]) => loadScriptFont(role, fontFileOf(code, role)))),
  ]);
}

/** Keeps the page in the wanted language. It resolves once the first has come, or has failed to. */
export function applyLanguage(app: App): Promise<void> {
  const wanted = computed(() => {
    const tag = app.language.chosen.value;
    return languageAmong(tag === undefined ? browserLanguages.value : [tag]);
  });

  async function change(code: Language): Promise<void> {
    const fetched = await fetchLanguage(code).catch(() => undefined);
    if (code !== wanted.peek()) return;
    if (!fetched) {
      app.report('languageMissing');
      return;
    }
    const [catalogue, fonts] = fetched;
    const { direction } = LANGUAGES[code];
    batch(() => {
      speak(code, catalogue);
      showLanguage({ tag: code, direction, title: TEXT.pageTitle, fonts });
      if (app.notice.peek() === 'languageMissing') app.notice.value = undefined;
    });
    void refreshOfflineCopy();
  }

  return new Promise((resolve) => {
    wanted.subscribe((code) => void change(code).then(resolve));
  });
}
