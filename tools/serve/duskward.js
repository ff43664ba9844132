#!/usr/bin/env node
// The package's command. It is plain JavaScript because it runs where nothing compiles TypeScript.
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { readOptions, USAGE } from './options.js';
import { addressLines, serve } from './serve.js';

try {
  const { help, host, port } = readOptions(process.argv.slice(2));
  if (help) {
    console.log(USAGE);
  } else {
    const server = await serve(fileURLToPath(new URL('../../dist', import.meta.url)), host, port);
    const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log([...addressLines(host, bound, networkInterfaces()), 'Ctrl+C stops it.'].join('\n'));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
