// Safari decodes a picture on the thread that asks for it, which must not be the game's.
import { decodePage, type DecodeOrder } from './decodePage';

export type DecoderMessage = 'ready' | 'failed' | ImageBitmap;

addEventListener('message', ({ data }: MessageEvent<DecodeOrder>) => {
  decodePage(data)
    .then((pixels) => postMessage(pixels satisfies DecoderMessage, { transfer: [pixels] }))
    .catch(() => postMessage('failed' satisfies DecoderMessage));
});

postMessage('ready' satisfies DecoderMessage);
