import { prefixed, type Atlas } from '../kit/definitions';
import { shadowOf, standing } from '../kit/tacticsClips';
import { nest, ruinedNest } from '../models/horde/nest';

const PULSE = { frames: 6, loop: true };

export default {
  clips: prefixed('nest', {
    idle: standing(({ time }) => nest(time), PULSE),
    damaged: standing(({ time }) => nest(time, true), PULSE),
    destroyed: standing(ruinedNest),
    shadow: shadowOf(standing(() => nest(0))),
  }),
} satisfies Atlas;
