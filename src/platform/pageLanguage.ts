import { signal } from '@preact/signals';
import { downloadBytes } from './download';

/** The browser's languages, best first. */
export const browserLanguages = signal(navigator.languages);
addEventListener('languagechange', () => (browserLanguages.value = navigator.languages));

export interface PageLanguage {
  readonly tag: string;
  readonly direction: string;
  readonly title: string;
  readonly fonts: readonly FontFace[];
}

let shownFonts: readonly FontFace[] = [];

/** The style sheet names these families behind the Latin ones. */
export async function loadScriptFont(role: string, file: string): Promise<FontFace> {
  return new FontFace(`Script ${role}`, await downloadBytes(file)).load();
}

export function showLanguage({ tag, direction, title, fonts }: PageLanguage): void {
  for (const font of shownFonts) document.fonts.delete(font);
  for (const font of fonts) document.fonts.add(font);
  shownFonts = fonts;
  Object.assign(document.documentElement, { lang: tag, dir: direction });
  document.title = title;
}
