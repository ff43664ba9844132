import type { Icons } from '../kit/definitions';
import { POWER_UP_MODELS } from '../models/runner/powerUps';

export default Object.fromEntries(
  Object.entries(POWER_UP_MODELS).map(([name, model]) => [
    `power-${name}`,
    { model, pitch: 10, yaw: -12 },
  ]),
) satisfies Icons;
