// Runs in the page before anything else, in the game and in the bare scene alike.

/** A key going down or up, or a press on the button with these words if it is there. */
export type Cue = { tick: number } & ({ down: string } | { up: string } | { button: string });

export interface Tally {
  frames: number;
  mostDrawCalls: number;
  textures: number;
  mostTextureBytes: number;
}

/** Phaser's sprite batch holds seven words for each of a quad's four corners. */
const WORDS_PER_CORNER = 7;

const tally: Tally = { frames: 0, mostDrawCalls: 0, textures: 0, mostTextureBytes: 0 };
const textureBytes = new Map<unknown, number>();
let boundTexture: unknown;
let drawCalls = 0;
let quadsDrawn = 0;
let vertices: Float32Array | undefined;
let corners: number[] | undefined;
let cues: Cue[] = [];
let nextCue = 0;
let tick = 0;
let isSkipping = false;

function watch(name: keyof WebGLRenderingContext, note: (...args: never[]) => void): void {
  const prototype = WebGLRenderingContext.prototype as unknown as Record<string, () => unknown>;
  const original = prototype[name];
  prototype[name] = function (this: unknown, ...args: []) {
    note(...args);
    if (isSkipping && (name === 'drawElements' || name === 'clear')) return undefined;
    return original?.apply(this, args);
  };
}

watch('createTexture', () => tally.textures++);
watch('bindTexture', (_: unknown, texture: unknown) => (boundTexture = texture));
watch('deleteTexture', (texture: unknown) => {
  tally.textures--;
  textureBytes.delete(texture);
});
watch('texImage2D', (...args: unknown[]) => {
  const source = args[5] as { width: number; height: number };
  const pixels = args.length > 6 ? Number(args[3]) * Number(args[4]) : source.width * source.height;
  textureBytes.set(boundTexture, pixels * 4);
  const bytes = [...textureBytes.values()].reduce((sum, each) => sum + each);
  tally.mostTextureBytes = Math.max(tally.mostTextureBytes, bytes);
});
watch('bufferData', (_: unknown, data: ArrayBufferView | ArrayBuffer) => {
  if (!corners) return;
  vertices = new Float32Array(ArrayBuffer.isView(data) ? data.buffer : data);
  quadsDrawn = 0;
});
watch('clear', () => undefined);
watch('drawArrays', () => drawCalls++);
watch('drawElements', (_: unknown, indices: number) => {
  if (drawCalls++ === 0) {
    tally.frames++;
    queueMicrotask(() => {
      tally.mostDrawCalls = Math.max(tally.mostDrawCalls, drawCalls);
      drawCalls = 0;
    });
  }
  if (!corners || !vertices) return;
  for (const end = quadsDrawn + indices / 6; quadsDrawn < end; quadsDrawn++) {
    for (const corner of [0, 1, 3, 2]) {
      const at = (quadsDrawn * 4 + corner) * WORDS_PER_CORNER;
      const [x = NaN, y = NaN] = vertices.subarray(at, at + 2);
      corners.push(x, y);
    }
  }
});

/** Preact renders in a microtask, and what that sets off in another. */
async function letHudRender(): Promise<void> {
  for (let turn = 0; turn < 4; turn++) await Promise.resolve();
}

async function giveCuesDue(): Promise<void> {
  for (let cue = cues[nextCue]; cue && cue.tick <= tick; cue = cues[++nextCue]) {
    if ('down' in cue) dispatchEvent(new KeyboardEvent('keydown', { code: cue.down }));
    else if ('up' in cue) dispatchEvent(new KeyboardEvent('keyup', { code: cue.up }));
    else {
      const { button } = cue;
      [...document.querySelectorAll('button')].find((each) => each.textContent === button)?.click();
    }
    await letHudRender();
  }
}

async function step(ticks: number): Promise<void> {
  await giveCuesDue();
  (window.stepBareScene ?? window.duskward?.step)?.(ticks);
  tick += ticks;
  await letHudRender();
}

/** Returns once the renderer has caught up with what it was asked to draw. */
function finishDrawing(): void {
  const gl = document.querySelector('canvas')?.getContext('webgl');
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

const instruments = {
  tally,

  /** The input to give as the ticks go by. */
  script(given: Cue[]): void {
    cues = given;
  },

  /** Goes on to a tick, with a frame at each cue, which does all its work but fills no pixels. */
  async skipTo(end: number, longestStep: number): Promise<void> {
    isSkipping = true;
    while (tick < end) {
      await giveCuesDue();
      await step(Math.min(end, cues[nextCue]?.tick ?? end, tick + longestStep) - tick);
      await new Promise((resolve) => setTimeout(resolve));
    }
    isSkipping = false;
  },

  /** Plays frames back to back, filling no pixels. */
  async warmUp(frames: number): Promise<void> {
    isSkipping = true;
    for (let frame = 0; frame < frames; frame++) await step(1);
    isSkipping = false;
  },

  /** Plays a tick on each animation frame, stamped for the trace. Gives the wall time. */
  async play(frames: number, label: string, fillsPixels: boolean): Promise<number> {
    isSkipping = !fillsPixels;
    finishDrawing();
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      await new Promise(requestAnimationFrame);
      console.timeStamp(`begin ${label}`);
      await step(1);
      console.timeStamp(`end ${label}`);
    }
    finishDrawing();
    isSkipping = false;
    return performance.now() - began;
  },

  /** The corners of every quad in the picture, in canvas pixels: eight numbers each. */
  async quads(): Promise<number[]> {
    const found = (corners = []);
    isSkipping = true;
    await step(0);
    isSkipping = false;
    corners = undefined;
    return found;
  },
};

declare global {
  interface Window {
    instruments: typeof instruments;
  }
}

window.instruments = instruments;
