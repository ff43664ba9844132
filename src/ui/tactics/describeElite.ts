import { NO_HOLDER } from '../../systems/effects/held';
import type { Badge } from '../../systems/tactics/effects/badge';
import { arrivalStats, eliteOf } from '../../systems/tactics/elites';
import type { Enemy } from '../../systems/tactics/units';
import { eliteText, type BadgeFigures } from '../text/elites';
import { TEXT } from '../text/index';

/** Read from the rules, by pinning the badge on a shambler. */
export function figuresOfBadge(badge: Badge): BadgeFigures {
  const plain = arrivalStats(NO_HOLDER, { kind: 'shambler' });
  const elite = arrivalStats(NO_HOLDER, { kind: 'shambler', elite: { badge, rank: 1 } });
  const gain = (stat: keyof BadgeFigures): number => elite[stat] - plain[stat];
  return {
    health: gain('health'),
    damage: gain('damage'),
    speed: gain('speed'),
    rallyRange: gain('rallyRange'),
  };
}

export function traitOf(badge: Badge): string {
  return eliteText.traits[badge](figuresOfBadge(badge));
}

/** An enemy's name, with its badge if it has one. */
export function enemyNameOf(enemy: Enemy): string {
  const [name] = TEXT.tactics.things[enemy.kind];
  const elite = eliteOf(enemy);
  return elite ? eliteText.nameOf(eliteText.names[elite.badge], name) : name;
}
