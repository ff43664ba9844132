import type { Size } from '../kit/definitions';
import type { Raster } from './sprite';

/** A raster drawn through a CSS filter. */
export type Layer = readonly [raster: Raster, filter: string];

function createContext([width, height]: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser has no 2D canvas.');
  return context;
}

export function paintRaster(
  size: Size,
  paint: (context: CanvasRenderingContext2D) => void,
): Raster {
  const context = createContext(size);
  paint(context);
  const [width, height] = size;
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** Draws layers of one size over each other, the first lowest. */
export function stack(size: Size, layers: readonly Layer[]): Raster {
  return paintRaster(size, (context) => {
    for (const [{ data, width, height }, filter] of layers) {
      const layer = createContext(size);
      layer.putImageData(new ImageData(data, width, height), 0, 0);
      context.filter = filter;
      context.drawImage(layer.canvas, 0, 0);
    }
  });
}
