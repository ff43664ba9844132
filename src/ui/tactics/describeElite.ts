import { say, TEXT } from '../../locales/text';
import { BASIC_ENEMY } from '../../systems/catalog/enemies';
import { NO_HOLDER } from '../../systems/effects/held';
import type { Badge } from '../../systems/tactics/effects/badge';
import { arrivalStats, eliteOf } from '../../systems/tactics/elites';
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

/** An enemy's name, with its badge if it has one. */
export function enemyNameOf(enemy: Enemy): string {
  const name = TEXT.tactics.things[enemy.kind].name;
  const elite = eliteOf(enemy);
  return elite ? TEXT.elites.nameOf({ badge: TEXT.elites.names[elite.badge], name }) : name;
}
