import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findCommand, launchChromium } from '../setup/chromium';

/** The little that is asked of a browser, whichever protocol drives it. */
export interface Driver {
  open(url: string): Promise<unknown>;
  /** The value of an expression. */
  evaluate(code: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

const VIEWPORT = { width: 1280, height: 720 };
const PATIENCE_MS = 600_000;

function installed(names: string[], debianPackage: string): string {
  const path = findCommand(names);
  if (!path) throw new Error(`It is not installed. On Debian: apt-get install ${debianPackage}`);
  if (!process.env.DISPLAY) throw new Error('It needs a display: xvfb-run -a npm run engines');
  return path;
}

async function chromium(): Promise<Driver> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: VIEWPORT });
  return {
    open: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: installed(['firefox-esr', 'firefox'], 'firefox-esr'),
    // It has no WebGL when headless.
    headless: false,
    defaultViewport: VIEWPORT,
    protocolTimeout: PATIENCE_MS,
    extraPrefsFirefox: { 'dom.max_script_run_time': 0 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function webKit(): Promise<Driver> {
  const port = await freePort();
  const server = spawn(installed(['WebKitWebDriver'], 'webkit2gtk-driver'), [`--port=${port}`]);
  server.stdout.resume();
  server.stderr.resume();
  async function ask<Value>(method: string, path: string, body?: object): Promise<Value> {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }

  try {
    for (let tries = 0; tries < 50 && !(await ask('GET', '/status').catch(() => false)); tries++)
      await sleep(200);
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };
    const { sessionId } = await ask<{ sessionId: string }>('POST', '/session', { capabilities });
    const session = `/session/${sessionId}`;
    await ask('POST', `${session}/window/rect`, VIEWPORT);
    return {
      open: (url) => ask('POST', `${session}/url`, { url }),
      evaluate: (code) =>
        ask('POST', `${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      screenshot: async () =>
        Buffer.from(await ask<string>('GET', `${session}/screenshot`), 'base64'),
      close: () => ask('DELETE', session).finally(() => server.kill()),
    };
  } catch (error) {
    server.kill();
    throw error;
  }
}

export const DRIVERS = { Chromium: chromium, Firefox: firefox, WebKitGTK: webKit };
