import { blankRaster, blit, type Raster, type Sprite } from '../../../tools/art/studio/sprite';

/** An opaque sprite whose every colour channel is `shade`. */
export function solid(width: number, height: number, shade: number): Sprite {
  const { data } = blankRaster(width, height);
  for (let offset = 0; offset < data.length; offset += 4)
    data.set([shade, shade, shade, 255], offset);
  return { width, height, data, pivotX: 0, pivotY: 0 };
}

export function cut(page: Raster, x: number, y: number, width: number, height: number): Raster {
  const piece = blankRaster(width, height);
  blit(page, piece, -x, -y);
  return piece;
}
