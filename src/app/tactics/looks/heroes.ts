import type { ClipName } from '../../../platform/art/generated';
import { isFounder, type Founder, type HeroKind } from '../../../systems/catalog/heroes';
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
type Outfit<Kind extends HeroKind> = Kind extends Founder
  ? `${Kind}${'Tunic' | '' | 'Plate'}`
  : Kind;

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
    lunge: `${atlas}/attack`,
    stagger: `${atlas}/bash`,
    ...clipsOf(atlas, ['bash', 'sweep']),
  });
}

function ranger(atlas: Outfit<'ranger'>): HeroLook {
  return dressed<'ranger'>(atlas, {
    bow: `${atlas}/attack`,
    pierce: `${atlas}/pin`,
    snare: `${atlas}/throw`,
    ...clipsOf(atlas, ['pin', 'volley']),
  });
}

function warden(atlas: Outfit<'warden'>): HeroLook {
  return dressed<'warden'>(atlas, {
    hammer: `${atlas}/attack`,
    aegis: `${atlas}/mend`,
    heave: `${atlas}/throw`,
    ...clipsOf(atlas, ['mend', 'quake']),
  });
}

export const HERO_LOOKS: Readonly<
  Record<Founder, Record<Armour, HeroLook>> & Record<HeroKind, { mail: HeroLook }>
> = {
  knight: { tunic: knight('knightTunic'), mail: knight('knight'), plate: knight('knightPlate') },
  ranger: { tunic: ranger('rangerTunic'), mail: ranger('ranger'), plate: ranger('rangerPlate') },
  warden: { tunic: warden('wardenTunic'), mail: warden('warden'), plate: warden('wardenPlate') },
  harpooner: {
    mail: dressed<'harpooner'>('harpooner', {
      harpoon: 'harpooner/attack',
      net: 'harpooner/throw',
      trawl: 'harpooner/reel',
      ...clipsOf('harpooner', ['reel', 'grapple']),
    }),
  },
  alchemist: {
    mail: dressed<'alchemist'>('alchemist', {
      vial: 'alchemist/attack',
      slick: 'alchemist/throw',
      scatter: 'alchemist/blaze',
      ...clipsOf('alchemist', ['blaze', 'swap']),
    }),
  },
  mason: {
    mail: dressed<'mason'>('mason', {
      maul: 'mason/attack',
      sink: 'mason/barricade',
      rockslide: 'mason/raise',
      ...clipsOf('mason', ['raise', 'barricade']),
    }),
  },
};

/** A hero in the armour that it wears. */
export function heroLookOf(hero: Readonly<Holder> & { readonly kind: HeroKind }): HeroLook {
  if (!isFounder(hero.kind)) return HERO_LOOKS[hero.kind].mail;
  const looks = HERO_LOOKS[hero.kind];
  for (const armour of ARMOUR_KINDS) if (findEffect(hero, armour)) return looks[armour];
  return looks.mail;
}
