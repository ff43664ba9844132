// Words whose figures are asked of the rules, so that a boon cannot make them false.
import type { Thing } from '../../app/tactics/things';
import { say, TEXT } from '../../locales/text';
import type { RoadTally } from '../../systems/catalog/crossing';
import { NO_HOLDER, type Holder } from '../../systems/effects/held';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { structureOf } from '../../systems/tactics/content/buildings';
import { BOONS, type Boon } from '../../systems/tactics/content/effects/boons';
import { FIRE, type PatchKind } from '../../systems/tactics/content/patches';
import { stacksAfter } from '../../systems/tactics/effects/heldBoons';
import {
  actionStats,
  battleStats,
  buildingStats,
  traitStacks,
} from '../../systems/tactics/effects/stats';
import type { Status } from '../../systems/tactics/effects/status';

/** A battle, or `NO_HOLDER` outside one. */
type Scope = Readonly<Holder>;

export const nameOf = ({ kind }: Pick<Thing, 'kind'>): string => TEXT.tactics.things[kind].name;

/** As it is called in the middle of a sentence. */
export const theNameOf = ({ kind }: Pick<Thing, 'kind'>): string => TEXT.tactics.things[kind].the;

export function thingDetail(kind: Thing['kind'], scope: Scope = NO_HOLDER): string {
  return say(TEXT.tactics.things[kind].detail, {
    drums: traitStacks('drummer', 'drums'),
    raises: traitStacks('mireKing', 'raises'),
    workers: buildingStats(scope, { kind: 'house' }).workers,
    uses: buildingStats(scope, { kind: 'spikes' }).health,
    throws: structureOf('springPlate').throws ?? 0,
    winsSpoils: battleStats({ difficulty: 'normal', effects: scope.effects }).winsSpoils,
  });
}

export function actionDetail(action: ActionKind, scope: Scope = NO_HOLDER): string {
  return say(TEXT.tactics.actions[action].detail, {
    shove: actionStats(scope, NO_HOLDER, action).shove,
  });
}

export function statusLine(status: Status): string {
  const { name, detail } = TEXT.tactics.statuses[status];
  return TEXT.format.labelled({ label: name, value: say(detail, { burn: FIRE.damage }) });
}

export function patchDetail(kind: PatchKind): string {
  return say(TEXT.tactics.patches[kind].detail, { burn: FIRE.damage });
}

/** `road` is the last that was run, for a boon that grows with it. */
export function boonDetail(boon: Boon, road?: RoadTally): string {
  const { amount = 0 } = BOONS[boon];
  const stacks = stacksAfter(boon, road);
  return say(TEXT.boons[boon].detail, { amount, stacks, total: amount * stacks });
}

/** What a boon has to do with the road, if anything. */
export function boonCrossing(boon: Boon): string | undefined {
  const { grows, gift } = BOONS[boon];
  if (grows) return say(TEXT.offer.grows[grows.feat], { per: grows.per });
  return gift && TEXT.offer.gift({ name: TEXT.powerUps[gift].name });
}
