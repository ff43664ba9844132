import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ version?: string, optional?: boolean, bin?: Record<string, string> }} LockedPackage */

/**
 * @param {string} lockfile
 * @returns {[folder: string, LockedPackage][]}
 */
export function packagesIn(lockfile) {
  if (!existsSync(lockfile)) return [];
  const { packages } = JSON.parse(readFileSync(lockfile, 'utf8'));
  // The entry with no folder is the project itself.
  return Object.entries(packages).filter(([folder]) => folder !== '');
}

/**
 * Installs the locked dependencies, if any is missing or stale.
 * @returns {number} npm's exit code, or 0 if there was nothing to do.
 */
export function installMissing() {
  const installed = new Map(packagesIn('node_modules/.package-lock.json'));
  const isStale = packagesIn('package-lock.json').some(
    ([folder, { version, optional }]) => !optional && installed.get(folder)?.version !== version,
  );
  if (!isStale) return 0;

  console.error('Installing dependencies…');
  // It names a log level because `npm run -s` would pass its silence on, and hide why an install failed.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=warn', {
    // On Windows npm is a batch file, which only a shell can start.
    shell: true,
    // npm's chatter goes to stderr, so that a command's `--json` output stays clean.
    stdio: ['ignore', 2, 2],
  });
  return status ?? 1;
}
