import type { ClipName } from '../../../platform/art/generated';
import type { HeroKind } from '../../../systems/catalog/heroes';
import { findEffect, type Holder } from '../../../systems/effects/held';
import type { ActionKind } from '../../../systems/tactics/content/actions';
import { ARMOUR_KINDS, type Armour } from '../../../systems/tactics/content/effects/armours';
import type { OwnAction } from '../../../systems/tactics/content/heroes';
import type { PoseName } from '../../../systems/tactics/units';
import { clipsOf, PERSON_HEIGHT, type Look } from './look';

const HERO_PARTS = ['idle', 'walk', 'idle-drawn', 'walk-drawn', 'carry', 'hurt', 'fall'] as const;

export interface HeroLook extends Look {
  readonly clips: Readonly<Record<(typeof HERO_PARTS)[number], ClipName>>;
  readonly poses: Readonly<Partial<Record<PoseName, ClipName>>>;
}

/** Each armour has an atlas and a portrait of its own, of one name. */
type Outfit<Kind extends HeroKind> = `${Kind}${'Tunic' | '' | 'Plate'}`;

/** What a hero can be seen doing besides its own actions. */
type SharedPose = Exclude<ActionKind, OwnAction<HeroKind>> | 'draw' | 'sheathe';

function dressed<Kind extends HeroKind>(
  atlas: Outfit<HeroKind>,
  ownPoses: Record<OwnAction<Kind>, ClipName>,
): HeroLook {
  const { draw, sheathe, throw: toss } = clipsOf(atlas, ['draw', 'sheathe', 'throw']);
  const shared: Record<SharedPose, ClipName> = {
    draw,
    sheathe,
    // A repair borrows the reach of putting a weapon away.
    repair: sheathe,
    firepot: toss,
    frostFlask: toss,
    tonic: toss,
  };
  return {
    icon: atlas,
    atlases: [atlas],
    height: PERSON_HEIGHT,
    clips: clipsOf(atlas, HERO_PARTS),
    poses: { ...shared, ...ownPoses },
  };
}

function knight(atlas: Outfit<'knight'>): HeroLook {
  return dressed<'knight'>(atlas, {
    sword: `${atlas}/attack`,
    ...clipsOf(atlas, ['bash', 'sweep']),
  });
}

function ranger(atlas: Outfit<'ranger'>): HeroLook {
  return dressed<'ranger'>(atlas, { bow: `${atlas}/attack`, ...clipsOf(atlas, ['pin', 'volley']) });
}

function warden(atlas: Outfit<'warden'>): HeroLook {
  return dressed<'warden'>(atlas, {
    hammer: `${atlas}/attack`,
    ...clipsOf(atlas, ['mend', 'quake']),
  });
}

export const HERO_LOOKS: Readonly<Record<HeroKind, Readonly<Record<Armour, HeroLook>>>> = {
  knight: { tunic: knight('knightTunic'), mail: knight('knight'), plate: knight('knightPlate') },
  ranger: { tunic: ranger('rangerTunic'), mail: ranger('ranger'), plate: ranger('rangerPlate') },
  warden: { tunic: warden('wardenTunic'), mail: warden('warden'), plate: warden('wardenPlate') },
};

/** A hero in the armour that it wears. */
export function heroLookOf(hero: Readonly<Holder> & { readonly kind: HeroKind }): HeroLook {
  const looks = HERO_LOOKS[hero.kind];
  for (const armour of ARMOUR_KINDS) if (findEffect(hero, armour)) return looks[armour];
  return looks.mail;
}
