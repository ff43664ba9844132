import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/**
 * @param {NodeJS.ErrnoException} error
 * @param {string} host
 * @param {number} port
 */
export function explain({ code, message }, host, port) {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not open port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Try --host alone.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${message}`;
  }
}

/**
 * Serves a built site.
 * @param {string} folder
 * @param {string} host
 * @param {number} port
 */
export async function serve(folder, host, port) {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. "npm run build" makes it.`);
  }
  const server = createServer(
    sirv(folder, {
      etag: true,
      setHeaders(response, path) {
        const isHashed = /^\/(assets|code)\//.test(path);
        response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      },
    }),
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(explain(/** @type {Error} */ (error), host, port), { cause: error });
  }
  return server;
}

/**
 * Where to point a browser, and a phone if one can reach the server.
 * @param {string} host
 * @param {{ address: string, port: number }} bound
 * @param {ReturnType<typeof import('node:os').networkInterfaces>} interfaces
 */
export function addressLines(host, { address, port }, interfaces) {
  const urlOf = (/** @type {string} */ name) =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const here = `Duskward is at ${urlOf(isEverywhere ? 'localhost' : host)}`;
  if (address === '::1' || address.startsWith('127.')) {
    return [here, 'Only this computer can reach it. For a phone, use --host alone.'];
  }
  const reachable = isEverywhere
    ? Object.values(interfaces)
        .flatMap((entries) => entries ?? [])
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map((entry) => entry.address)
    : [address];
  if (reachable.length === 0) return [here, 'This computer is on no network that a phone can use.'];
  return [here, ...reachable.map((name) => `On a phone on the same network: ${urlOf(name)}`)];
}
