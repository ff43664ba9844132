import type { HeroKind } from '../catalog/heroes';
import { NO_HOLDER } from '../effects/held';
import { heroStats } from '../tactics/effects/stats';
import { COMPANIES, type Company } from './companies';
import type { Member, Party } from './expedition';

export function memberOf(kind: HeroKind): Member {
  return { kind, abilities: heroStats(NO_HOLDER, { kind }).abilities };
}

export function partyOf(company: Company): Party {
  const { heroes, blueprints, boon } = COMPANIES[company];
  return {
    heroes: heroes.map(memberOf),
    blueprints: [...blueprints],
    boons: [boon],
    keepDamage: 0,
  };
}
