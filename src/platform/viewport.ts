import { signal, type ReadonlySignal } from '@preact/signals';
import { graphics } from './presentation';

/** The play area in CSS pixels, and how many canvas pixels each of them gets. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
}

/** Any coarser, and numbers on the board could not be read. */
const LEAST_RATIO = 0.5;

export function watchViewport(element: HTMLElement): ReadonlySignal<Viewport> {
  const viewport = signal<Viewport>({ width: 640, height: 360, ratio: 1 });
  const measure = (): void => {
    const { clientWidth: width, clientHeight: height } = element;
    // Hidden frames, and some phones in mid-rotation, report no size at all.
    if (width === 0 || height === 0) return;
    const { greatestRatio, sharpness } = graphics.peek();
    const ratio = Math.max(LEAST_RATIO, Math.min(devicePixelRatio, greatestRatio) * sharpness);
    const old = viewport.peek();
    if (width !== old.width || height !== old.height || ratio !== old.ratio) {
      viewport.value = { width, height, ratio };
    }
  };
  // Moving to another screen changes the ratio without any resize.
  const watchRatio = (): void => {
    measure();
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', watchRatio, { once: true });
  };
  new ResizeObserver(measure).observe(element);
  graphics.subscribe(measure);
  watchRatio();
  return viewport;
}
