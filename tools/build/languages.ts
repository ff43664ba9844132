import { runnerImport, type Plugin } from 'vite';
import type * as LanguageFiles from '../languages/languageFiles.ts';

/** Imported this late, or the dev server would restart at each change to a word. */
async function importLanguageFiles(): Promise<typeof LanguageFiles> {
  return (await runnerImport<typeof LanguageFiles>('./tools/languages/languageFiles.ts')).module;
}

/** Each language's words and fonts, by path. It fails the build if a translation does not match the English. */
export async function makeLanguageFiles(): Promise<Map<string, Uint8Array>> {
  const { languageFiles, translationFaults } = await importLanguageFiles();
  const faults = translationFaults();
  if (faults.length > 0) throw new Error(faults.join('\n'));
  const files = new Map<string, Uint8Array>();
  for (const [path, make] of languageFiles()) files.set(path, await make());
  return files;
}

/** Words the page's own messages, and has the dev server make a language's files as they are asked for. */
export function languages(): Plugin {
  return {
    name: 'duskward:languages',
    transformIndexHtml: {
      order: 'pre',
      handler: async (html) => (await importLanguageFiles()).withBootWords(html),
    },
    configureServer({ middlewares }) {
      middlewares.use('/languages', ({ url }, response, next) => {
        importLanguageFiles()
          .then(({ languageFiles }) => languageFiles().get(`languages${url}`)?.())
          .then((bytes) => (bytes ? response.end(bytes) : next()), next);
      });
    },
  };
}
