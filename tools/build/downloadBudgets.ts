import { gzipSync } from 'node:zlib';

/** In bytes transferred, from a cold cache. */
export const DOWNLOAD_BUDGETS = {
  'first run': 1_200_000,
  'first mission': 2_400_000,
  'first mission, by the title': 3_000_000,
  'heaviest language': 300_000,
  'whole site': 25_000_000,
};

export type Download = keyof typeof DOWNLOAD_BUDGETS;

/** Hosts compress only the types that they know, and Tiled's are not among those. */
function isCompressed(file: string): boolean {
  return /\.(html|js|css|json|webmanifest|txt)$/.test(file);
}

export function transferSize(file: string, contents: Uint8Array): number {
  return (isCompressed(file) ? gzipSync(contents) : contents).length;
}

export function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1000).toLocaleString('en')} kB`;
}

/** Says by how much some files are over a budget, and which weigh most, if they are over. */
export function overspend(
  download: Download,
  sizes: ReadonlyMap<string, number>,
): string | undefined {
  const budget = DOWNLOAD_BUDGETS[download];
  const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  if (total <= budget) return undefined;
  const heaviest = [...sizes].sort(([, a], [, b]) => b - a).slice(0, 8);
  return [
    `The ${download} is ${kilobytes(total - budget)} over its budget of ${kilobytes(budget)}. Its largest files:`,
    ...heaviest.map(([file, size]) => `${kilobytes(size).padStart(10)}  ${file}`),
  ].join('\n');
}

/** The words and fonts of the language that adds most to a download. */
export function heaviestLanguage(
  shipped: readonly string[],
  read: (file: string) => Uint8Array,
): string[] {
  const codeOf = (file: string): string | undefined => /^languages\/([a-z]+)/.exec(file)?.[1];
  const weightOf = (files: readonly string[]): number =>
    files.reduce((sum, file) => sum + transferSize(file, read(file)), 0);
  const languages = [...new Set(shipped.flatMap((file) => codeOf(file) ?? []))].map((code) =>
    shipped.filter((file) => codeOf(file) === code),
  );
  return languages.sort((a, b) => weightOf(b) - weightOf(a))[0] ?? [];
}
