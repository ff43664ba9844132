import type { ClipName } from '../../../platform/art/generated';
import type { BuildingKind, UpgradableKind } from '../../../systems/tactics/content/buildings';
import { clipsOf, namedAfter, type Look } from './look';

/** The optional ones are overlays, drawn over the body. */
export interface BuildingClips {
  readonly body: ClipName;
  readonly damaged: ClipName;
  readonly shadow: ClipName;
  readonly lit?: ClipName;
  readonly motion?: ClipName;
  readonly fire?: ClipName;
}

export interface BuildingLook extends Look {
  readonly clips: BuildingClips;
  readonly upgraded?: BuildingClips;
}

const PLAIN = ['body', 'damaged', 'shadow'] as const;
const LIT = [...PLAIN, 'lit'] as const;
const MACHINE = [...PLAIN, 'motion', 'fire'] as const;
const LIT_MACHINE = [...MACHINE, 'lit'] as const;

export const BUILDING_LOOKS: Readonly<
  Record<BuildingKind, BuildingLook> & Record<UpgradableKind, { upgraded: BuildingClips }>
> = {
  keep: { ...namedAfter('keep', [...LIT, 'motion']), height: 230 },
  beacon: { ...namedAfter('beacon', LIT), height: 210 },
  house: { ...namedAfter('house', LIT), height: 140 },
  storehouse: { ...namedAfter('storehouse', LIT), height: 140 },
  wall: { ...namedAfter('wall', PLAIN), upgraded: clipsOf('wall2', PLAIN), height: 60 },
  gate: { ...namedAfter('gate', LIT_MACHINE), upgraded: clipsOf('gate2', LIT_MACHINE), height: 85 },
  spikes: { ...namedAfter('spikes', MACHINE), height: 20 },
  tower: {
    ...namedAfter('tower', LIT_MACHINE),
    upgraded: clipsOf('tower2', LIT_MACHINE),
    height: 190,
  },
  ballista: {
    ...namedAfter('ballista', MACHINE),
    upgraded: clipsOf('ballista2', MACHINE),
    height: 70,
  },
  catapult: {
    ...namedAfter('catapult', MACHINE),
    upgraded: clipsOf('catapult2', MACHINE),
    height: 96,
  },
  shrine: { ...namedAfter('shrine', [...LIT, 'motion']), height: 96 },
};
