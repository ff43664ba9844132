import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Site {
  /** Ends with a slash. */
  readonly url: string;
  /** The path of every request so far, within the site. */
  readonly requests: readonly string[];
  /** Serves another folder from now on. */
  redeploy(folder: string): void;
  close(): void;
}

/** Deep enough that any absolute path in the build misses. */
const SUB_PATH = '/games/duskward/';

/** Serves a built site on a free local port, under a sub-path and with no special headers. */
export async function serveSite(folder: string, path = SUB_PATH): Promise<Site> {
  let serveFile = sirv(folder, { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    if (request.url?.startsWith(path)) {
      request.url = request.url.slice(path.length - 1);
      requests.push(request.url);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${path}`,
    requests,
    redeploy(next) {
      serveFile = sirv(next, { dev: true });
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
