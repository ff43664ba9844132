import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readOptions } from '../../../tools/serve/options.js';
import { addressLines, explain, serve } from '../../../tools/serve/serve.js';

test.each([
  ['', 'localhost', 4180],
  ['--port 80 --host 127.0.0.1', '127.0.0.1', 80],
  ['--host --port=0', '0.0.0.0', 0],
  ['--host', '0.0.0.0', 4180],
])('"%s" listens on %s, port %i', (line, host, port) => {
  expect(readOptions(line.split(' ').filter(Boolean))).toMatchObject({ host, port });
});

test.each([
  ['--port', '--port takes a whole number'],
  ['--port 65536', 'not "65536"'],
  ['--port 8o', 'not "8o"'],
  ['--host=', '--host takes a name'],
  ['8080', '"8080" is not an option'],
])('"%s" is refused', (line, reason) => {
  expect(() => readOptions(line.split(' '))).toThrow(reason);
});

test('the command names a wrong flag, shows its usage and fails', () => {
  const { status, stderr } = spawnSync(process.execPath, ['tools/serve/duskward.js', '--prot']);
  expect(status).toBe(1);
  expect(String(stderr)).toMatch(/^There is no option --prot\.\n\nUsage: duskward/);
});

test('it serves a built site, and says when there is none or the port is taken', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'duskward-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await expect(serve(folder, '127.0.0.1', 0)).rejects.toThrow('There is no built game');

  writeFileSync(join(folder, 'index.html'), 'the game');
  const server = await serve(folder, '127.0.0.1', 0);
  onTestFinished(() => void server.close());
  const { port } = server.address();
  const page = await fetch(`http://127.0.0.1:${port}/?mode=runner`);
  expect([await page.text(), page.headers.get('cache-control')]).toEqual(['the game', 'no-cache']);
  await expect(serve(folder, '127.0.0.1', port)).rejects.toThrow(`Port ${port} is already in use`);
});

test('a host that is not this computer is named', () => {
  expect(explain({ code: 'EADDRNOTAVAIL' }, 'elsewhere', 80)).toContain('"elsewhere" is not');
});

test('a phone is given only the addresses that it can reach', () => {
  const lo = [{ family: 'IPv4', address: '127.0.0.1', internal: true }];
  const wifi = [
    { family: 'IPv4', address: '192.0.2.7', internal: false },
    { family: 'IPv6', address: 'fe80::1', internal: false },
  ];
  const lines = (address, networks = { lo, wifi }) =>
    addressLines(address, { address, port: 81 }, networks);
  expect(lines('0.0.0.0')).toEqual([
    'Duskward is at http://localhost:81/',
    'On a phone on the same network: http://192.0.2.7:81/',
  ]);
  expect(lines('192.0.2.7')[1]).toContain('http://192.0.2.7:81/');
  expect(lines('::1').join()).toMatch(/http:\/\/\[::1\]:81\/,Only this computer/);
  expect(lines('0.0.0.0', { lo })[1]).toContain('no network');
});
