import { say, TEXT } from '../../locales/text';
import { BASIC_ENEMY } from '../../systems/catalog/enemies';
import { NO_HOLDER } from '../../systems/effects/held';
import type { Badge } from '../../systems/tactics/effects/badge';
import { arrivalStats, eliteOf } from '../../systems/tactics/elites';
import type { Arrival } from '../../systems/tactics/mission';
import type { Enemy } from '../../systems/tactics/units';

type BadgeFigures = Record<'health' | 'damage' | 'speed' | 'rallyRange', number>;

/** Read from the rules, by pinning the badge on the basic enemy. */
export function figuresOfBadge(badge: Badge): BadgeFigures {
  const plain = arrivalStats(NO_HOLDER, { kind: BASIC_ENEMY });
  const elite = arrivalStats(NO_HOLDER, { kind: BASIC_ENEMY, elite: { badge, rank: 1 } });
  const gain = (stat: keyof BadgeFigures): number => elite[stat] - plain[stat];
  return {
    health: gain('health'),
    damage: gain('damage'),
    speed: gain('speed'),
    rallyRange: gain('rallyRange'),
  };
}

export function traitOf(badge: Badge): string {
  return say(TEXT.elites.traits[badge], figuresOfBadge(badge));
}

/** With its badge, if it has one. */
export function arrivalNameOf({ kind, elite }: Pick<Arrival, 'kind' | 'elite'>): string {
  const name = TEXT.tactics.things[kind].name;
  return elite ? TEXT.elites.nameOf({ badge: TEXT.elites.names[elite.badge], name }) : name;
}

export function enemyNameOf(enemy: Enemy): string {
  return arrivalNameOf({ kind: enemy.kind, elite: eliteOf(enemy) });
}
