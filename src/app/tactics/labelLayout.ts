import type { Point } from '../../systems/core/point';

/** Its x and y are its top-left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}
