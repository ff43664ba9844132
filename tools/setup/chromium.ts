import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type LaunchOptions } from '@playwright/test';

const COMMAND_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MESA_EGL = ['x86_64', 'aarch64'].map((arch) => `/usr/lib/${arch}-linux-gnu/libEGL_mesa.so.0`);

/** The first of these commands that is on the PATH. */
export function findCommand(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The browser named by `CHROME_BIN`, else one on the PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const named = process.env.CHROME_BIN;
  if (named) {
    if (!existsSync(named)) throw new Error(`CHROME_BIN is ${named}, but no such file exists.`);
    return named;
  }
  return findCommand(COMMAND_NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(): LaunchOptions {
  // Without a GPU, Mesa draws several times faster than Chromium's own fallback.
  const webgl = MESA_EGL.some((path) => existsSync(path))
    ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist']
    : ['--enable-unsafe-swiftshader'];
  // As a browser with no GPU does, and at a third of the cost of putting the page through either.
  const args = [...webgl, '--disable-gpu-compositing', '--disable-quic'];
  return { executablePath: findChromium(), args };
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch(launchOptions());
}
