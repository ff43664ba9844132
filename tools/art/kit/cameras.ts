/** An orthographic camera. At yaw 0 it looks at a model's front; angles are in degrees. */
export interface Camera {
  readonly pitch: number;
  readonly yaw: number;
  /** Pixels for one unit of the model. */
  readonly scale: number;
}

const CELL_WIDTH = 128;

/** One unit is one cell. The model's x is the grid's x, and its z the grid's y. */
export const TACTICS_CAMERA: Camera = { pitch: 30, yaw: 45, scale: CELL_WIDTH / Math.SQRT2 };
export const TOP_DOWN_CAMERA: Camera = { pitch: 90, yaw: 0, scale: 32 };
export const FRONT_CAMERA: Camera = { pitch: 0, yaw: 0, scale: TACTICS_CAMERA.scale };

/** For the tactics camera: toward the viewer, down-right, right, up-right and away. */
export const UNIT_VIEWS = [45, 90, 135, 180, 225];
/** For the tactics camera: facing grid +x, +y, -x and -y. */
export const BUILDING_VIEWS = [90, 0, -90, 180];

/** Views that differ in the model itself rather than in how it is turned. */
export function variants(count: number): number[] {
  return new Array<number>(count).fill(0);
}
