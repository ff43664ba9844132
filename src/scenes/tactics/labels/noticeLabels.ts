import type { RoundForecast } from '../../../app/tactics/BattlePreview';
import { BADGE_LOOKS } from '../../../app/tactics/looks/badges';
import { SALVAGE_LOOKS } from '../../../app/tactics/looks/props';
import { statureOf } from '../../../app/tactics/things';
import type { EnemyKind } from '../../../systems/catalog/enemies';
import { leastBy } from '../../../systems/core/lists';
import type { Point } from '../../../systems/core/point';
import type { Battle } from '../../../systems/tactics/battle';
import { SALVAGE } from '../../../systems/tactics/content/resources';
import type { Elite } from '../../../systems/tactics/effects/badge';
import { findsOf } from '../../../systems/tactics/finds';
import { ARRIVAL_SCALE, arrivalsIn } from '../drawArrivals';
import { COLOUR } from '../palette';
import type { Stage } from '../Stage';
import { PLATES, type Chip, type Label } from './label';

const MOUND_HEIGHT = 44;
const SURFACES_NEXT: Chip = { icon: 'sign/hourglass', text: '+1', plate: PLATES.note };

/** An elite's badge, with its rank from the second on. */
export function badgeChips(elite: Elite | undefined): Chip[] {
  if (!elite) return [];
  return [
    { icon: BADGE_LOOKS[elite.badge].clip, text: elite.rank > 1 ? String(elite.rank) : undefined },
  ];
}

/** What each find is worth. */
export function findLabels(stage: Stage, battle: Battle): Label[] {
  return findsOf(battle).map((find) => {
    const { goods, workers = 0, throwable } = SALVAGE[find.kind];
    const amount = goods.wood + goods.stone + workers + (throwable ? 1 : 0);
    const { clip, height } = SALVAGE_LOOKS[find.kind];
    return {
      anchor: stage.above(find, height + 24),
      chips: [{ icon: clip, text: `+${amount}`, plate: PLATES.find }],
    };
  });
}

/** At each landing: how many come ashore next round, and how many have no room and will promote others or wait. */
export function arrivalLabels(stage: Stage, forecast: RoundForecast): Label[] {
  const berths = arrivalsIn(forecast);
  if (berths.length === 0) return [];
  const anchorOver = (at: Point, kind: EnemyKind): Point =>
    stage.above(at, statureOf({ kind }) * ARRIVAL_SCALE);
  const counts = forecast.battle.landings.flatMap((landing, index) => {
    const here = berths.filter(({ arrival }) => arrival.landing === index && !arrival.at);
    const cells = here.flatMap(({ arrival, at }) => (at ? anchorOver(at, arrival.kind) : []));
    const crowded = here.length - cells.length;
    const chips: Chip[] = [];
    if (cells.length > 0)
      chips.push({ icon: 'sign/hourglass', text: `+${cells.length}`, plate: PLATES.note });
    if (crowded > 0)
      chips.push({
        icon: 'sign/rank',
        iconTint: COLOUR.elite,
        text: String(crowded),
        plate: PLATES.note,
      });
    return chips.length > 0
      ? { anchor: leastBy(cells, ({ y }) => y) ?? stage.above(landing, 40), chips }
      : [];
  });
  const badges = berths.flatMap(({ arrival, at }) =>
    at && arrival.elite && !arrival.at
      ? { anchor: anchorOver(at, arrival.kind), chips: badgeChips(arrival.elite) }
      : [],
  );
  const mounds = berths.flatMap(({ arrival, at }): Label[] => {
    const chips = [...badgeChips(arrival.elite), SURFACES_NEXT];
    return at && arrival.at ? [{ anchor: stage.above(at, MOUND_HEIGHT), chips }] : [];
  });
  return [...mounds, ...counts, ...badges];
}
