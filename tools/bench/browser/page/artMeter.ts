// Runs in the page before the game, and counts every byte of pixels that the page keeps alive.

export interface ArtPeak {
  readonly textures: number;
  readonly decoded: number;
}

const BYTES_PER_PIXEL = 4;
const textures = new Map<unknown, number>();
const bitmaps = new Map<unknown, number>();
let bound: unknown;
const meter = { peak: { textures: 0, decoded: 0 } as ArtPeak, decodes: { worker: 0, page: 0 } };

const totalOf = (sizes: Map<unknown, number>): number =>
  [...sizes.values()].reduce((sum, each) => sum + each, 0);

function note(sizes: Map<unknown, number>, key: unknown, pixels: number): void {
  sizes.set(key, pixels * BYTES_PER_PIXEL);
  const now = { textures: totalOf(textures), decoded: totalOf(bitmaps) };
  if (now.textures + now.decoded > meter.peak.textures + meter.peak.decoded) meter.peak = now;
}

function before(
  prototype: object,
  name: string,
  look: (this: never, ...args: never[]) => void,
): void {
  const original = Reflect.get(prototype, name) as (...args: unknown[]) => unknown;
  Reflect.set(prototype, name, function (this: never, ...args: never[]) {
    look.apply(this, args);
    return original.apply(this, args);
  });
}

const gl = WebGLRenderingContext.prototype;
before(gl, 'bindTexture', (_: unknown, texture: unknown) => (bound = texture));
before(gl, 'deleteTexture', (texture: unknown) => textures.delete(texture));
before(gl, 'texImage2D', (...args: unknown[]) => {
  const source = args[5] as { width: number; height: number };
  note(
    textures,
    bound,
    args.length > 6 ? Number(args[3]) * Number(args[4]) : source.width * source.height,
  );
});
addEventListener('webglcontextlost', () => textures.clear(), { capture: true });
before(ImageBitmap.prototype, 'close', function (this: ImageBitmap) {
  bitmaps.delete(this);
});

/** From the header of a WebP file with alpha. */
function pixelsIn(file: Uint8Array): number {
  const header = new DataView(file.buffer, file.byteOffset);
  const side = (at: number): number => (header.getUint32(at, true) & 0xffffff) + 1;
  return side(24) * side(27);
}

/** A picture that is shrunk is first decoded whole, so for a moment both sizes are alive. */
function noteDecoded(result: ImageBitmap, wholePixels: number): void {
  const pixels = result.width * result.height;
  if (pixels !== wholePixels) note(bitmaps, 'whole', wholePixels);
  note(bitmaps, result, pixels);
  bitmaps.delete('whole');
}

const decode = createImageBitmap.bind(window);
window.createImageBitmap = (async (file: Blob, options?: ImageBitmapOptions) => {
  const wholePixels = pixelsIn(new Uint8Array(await file.arrayBuffer()));
  const result = await decode(file, options);
  meter.decodes.page++;
  noteDecoded(result, wholePixels);
  return result;
}) as typeof createImageBitmap;

/** What each worker has been given to decode, and has not yet handed back. */
const orders = new WeakMap<Worker, object[]>();
before(Worker.prototype, 'postMessage', function (this: Worker, order: { bytes?: Uint8Array }) {
  if (!order.bytes) return;
  orders.get(this)?.push(order);
  note(bitmaps, order, pixelsIn(order.bytes));
});
window.Worker = class extends Worker {
  constructor(url: string | URL, options?: WorkerOptions) {
    super(url, options);
    orders.set(this, []);
    this.addEventListener('message', ({ data }) => {
      const order = orders.get(this)?.shift();
      const wholePixels = (bitmaps.get(order) ?? 0) / BYTES_PER_PIXEL;
      bitmaps.delete(order);
      if (!(data instanceof ImageBitmap)) return;
      meter.decodes.worker++;
      noteDecoded(data, wholePixels);
    });
  }
};

declare global {
  interface Window {
    artMeter: typeof meter;
  }
}

window.artMeter = meter;
