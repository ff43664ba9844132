import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { runnerImport, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import {
  DOWNLOAD_BUDGETS,
  heaviestLanguage,
  kilobytes,
  overspend,
  transferSize,
  type Download,
} from './downloadBudgets.ts';
import { hashedNames } from './hashAssets.ts';
import { missingOffline } from './offline.ts';
import type * as Openings from './openings.ts';
import { filesIn } from './siteFiles.ts';

/** Where a build leaves the bytes that it counted for each download. */
export function weightsFileOf(site: string): string {
  return `out/weights/${basename(site)}.json`;
}

/** The chunks that hold some modules, with every chunk, style sheet and font that those bring in. */
function codeFor(modules: readonly string[], chunks: readonly Rolldown.OutputChunk[]): string[] {
  const needed = new Set(
    modules.flatMap((module) => {
      const isIt = (id: string | null): boolean => id?.endsWith(`/${module}`) ?? false;
      const holders = chunks.filter((c) => isIt(c.facadeModuleId) || c.moduleIds.some(isIt));
      if (holders.length === 0) throw new Error(`openings.ts names ${module}, which is not built.`);
      return holders;
    }),
  );
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
    ...(viteMetadata?.importedAssets ?? []),
  ]);
}

/** Fails the build if a download is over its budget, or a shipped file would be missing offline. */
export function checkSite(): Plugin {
  let config: ResolvedConfig;
  let chunks: Rolldown.OutputChunk[] | undefined;

  async function check(built: readonly Rolldown.OutputChunk[]): Promise<void> {
    const read = (file: string): Buffer => readFileSync(join(config.build.outDir, file));
    const shipped = filesIn(config.build.outDir);
    const problems = missingOffline(shipped, read('sw.js').toString()).map(
      (file) => `${file} is shipped, but is not in the offline list.`,
    );

    // Imported this late, or the dev server would restart at each change to the game's rules.
    const { module } = await runnerImport<typeof Openings>('./tools/build/openings.ts');
    const names = hashedNames(config.publicDir);
    // A worker is built apart, and no chunk lists it.
    const workers = shipped.filter((file) => file.includes('.worker-'));
    const downloads = new Map<Download, string[]>();
    for (const { download, modules, files } of await module.listOpenings()) {
      downloads.set(download, [
        ...codeFor(modules, built),
        ...workers,
        ...files.map((f) => names[f] ?? f),
      ]);
    }
    downloads.set('heaviest language', heaviestLanguage(shipped, read));
    downloads.set('whole site', shipped);

    const weights: Partial<Record<Download, number>> = {};
    for (const [download, files] of downloads) {
      const sizes = new Map(files.map((file) => [file, transferSize(file, read(file))]));
      const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
      weights[download] = total;
      config.logger.info(
        `${download}: ${kilobytes(total)} of ${kilobytes(DOWNLOAD_BUDGETS[download])}`,
      );
      const problem = overspend(download, sizes);
      if (problem) problems.push(problem);
    }
    const weightsFile = weightsFileOf(config.build.outDir);
    mkdirSync(dirname(weightsFile), { recursive: true });
    writeFileSync(weightsFile, JSON.stringify(weights));
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }

  return {
    name: 'duskward:check-site',
    apply: 'build',
    enforce: 'post',
    configResolved(resolved) {
      config = resolved;
    },
    writeBundle(_, bundle) {
      chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    },
    // The service worker is written in this hook too, so this one waits its turn.
    closeBundle: { order: 'post', handler: () => chunks && check(chunks) },
  };
}
