import type { IconName } from '../../../platform/art/generated/icons';
import type { ClipName } from '../../../platform/art/generated/index';
import type { CargoKind } from '../../../systems/runner/content/cargo';
import type { GemKind } from '../../../systems/runner/elements/elements';
import type { Sound } from '../../sound/soundTable';

/** How a pickup flies to its counter in the HUD. */
export interface CounterFlight {
  readonly seconds: number;
  /** Its size as it sets off, as a share of its size on the road. */
  readonly size: number;
  /** Its size as it lands, in pixels a metre. */
  readonly lands: number;
  /** Somersaults on the way, clockwise. */
  readonly turns: number;
}

interface GemLook {
  /** The width of its shadow in metres, or 0 for none. */
  readonly shadow: number;
  /** Its opacity to a hero in flight, who might mistake gems on the road for those within reach. */
  readonly alphaInFlight: number;
}

export const GEM_LOOKS: Readonly<Record<GemKind, GemLook>> = {
  gem: { shadow: 0.8, alphaInFlight: 0.2 },
  skyGem: { shadow: 0, alphaInFlight: 1 },
};

export const GEM_FLIGHT: CounterFlight = { seconds: 0.38, size: 0.55, lands: 24, turns: 0 };

export interface CargoLook {
  readonly clip: ClipName;
  readonly icon: IconName;
  readonly sound: Sound;
  /** Goods float in a bubble, and people stand on the road. */
  readonly floats: boolean;
  readonly flight: CounterFlight;
}

const GOODS = { floats: true, flight: { seconds: 0.55, size: 0.75, lands: 22, turns: 0 } };

export const CARGO_LOOKS: Readonly<Record<CargoKind, CargoLook>> = {
  wood: { clip: 'run/cargo/wood', icon: 'wood', sound: 'timber', ...GOODS },
  stone: { clip: 'run/cargo/stone', icon: 'stone', sound: 'stone', ...GOODS },
  survivor: {
    clip: 'run/cargo/survivor',
    icon: 'worker',
    sound: 'cheer',
    floats: false,
    flight: { seconds: 0.8, size: 1, lands: 16, turns: -1 },
  },
};
