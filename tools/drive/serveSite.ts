import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Site {
  /** Ends with a slash. */
  readonly url: string;
  close(): void;
}

/** Deep enough that any absolute path in the build misses. */
const SUB_PATH = '/games/duskward/';

/** Serves a built site on a free local port, under a sub-path and with no special headers. */
export async function serveSite(folder: string): Promise<Site> {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUB_PATH)) {
      request.url = request.url.slice(SUB_PATH.length - 1);
      serveFile(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
