import type { DecoderMessage } from './decode.worker';
import { decodePage, type DecodeOrder } from './decodePage';

/** Decodes pages in a worker, or on this thread for as long as that has not started. */
export class PageDecoder {
  private worker?: Worker;
  private answer?: (pixels?: ImageBitmap) => void;

  constructor() {
    const worker = new Worker(new URL('./decode.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<DecoderMessage>) => {
      if (data === 'ready') this.worker = worker;
      else this.answer?.(data === 'failed' ? undefined : data);
    };
    const giveUp = (event: Event): void => {
      event.preventDefault();
      this.worker = undefined;
      this.answer?.();
    };
    worker.onerror = giveUp;
    worker.onmessageerror = giveUp;
  }

  /** One page at a time. Rejects if the bytes are not a picture. */
  async decode(order: DecodeOrder): Promise<ImageBitmap> {
    const { worker } = this;
    const pixels =
      worker &&
      (await new Promise<ImageBitmap | undefined>((resolve) => {
        this.answer = resolve;
        worker.postMessage(order);
      }));
    this.answer = undefined;
    // The fault may have been the worker's and not the file's.
    return pixels ?? decodePage(order);
  }
}
