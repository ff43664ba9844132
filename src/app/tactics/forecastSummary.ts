import { sumOf } from '../../systems/core/lists';
import { structureOf } from '../../systems/tactics/content/buildings';
import type { Boon } from '../../systems/tactics/content/effects/boons';
import type { PatchKind } from '../../systems/tactics/content/patches';
import { isBoon } from '../../systems/tactics/effects/heldBoons';
import type { Status } from '../../systems/tactics/effects/status';
import type { Battle } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import type { Command } from '../../systems/tactics/commands/command';
import { forecast, type Forecast } from '../../systems/tactics/commands/execute';
import type { SalvageKind } from '../../systems/tactics/content/resources';
import type { Events } from '../../systems/tactics/events';
import type { Edge, HarmCause } from '../../systems/tactics/effects/harmTypes';
import { byId } from '../../systems/tactics/lookup';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import type { Hero } from '../../systems/tactics/units';
import { fallsIn, groundLaidBy, harmDoneTo, ofType } from './eventQueries';

/** A hero's order, with what would come of it. */
interface ForecastOrder extends Forecast {
  readonly hero: number;
  readonly commands: readonly Command[];
}

/** By a free strike as the hero sets out, by the order itself, or when the turn is ended after it. */
export type HarmTiming = 'onTheWay' | 'atOnce' | 'roundEnd';

/** What one hero or building of the player's suffers at one moment. */
export interface FriendlyHarm {
  readonly victim: Hero | Building;
  readonly moment: HarmTiming;
  readonly amount: number;
  readonly falls: boolean;
  /** It would suffer less, or nothing, if the order were not given. */
  readonly isCaused: boolean;
}

/** All that a preview may claim. */
export interface ForecastSummary {
  readonly enemyDamage: number;
  readonly edges: readonly Edge[];
  readonly causes: readonly HarmCause[];
  readonly slain: number;
  readonly pinned: number;
  /** How many enemies it sets alight, and how many cells it leaves with each kind of ground. */
  readonly ignited: number;
  readonly ground: Readonly<Partial<Record<PatchKind, number>>>;
  readonly rollsBarrel: boolean;
  readonly springsPlate: boolean;
  /** Those that it sets off, at once or at the round's end. */
  readonly boons: readonly Boon[];
  readonly healed: number;
  readonly shipped: readonly SalvageKind[];
  readonly friendlyHarms: readonly FriendlyHarm[];
  readonly ending?: {
    readonly result: 'won' | 'lost' | 'dawnBroke';
    readonly moment: Exclude<HarmTiming, 'onTheWay'>;
  };
  /** The rules take the same order from the hero sheathed, and there is then no free strike. */
  readonly sheathingAvoidsStrike: boolean;
}

/** What would follow if the turn ended straight after an order, and if it ended with none. */
export interface RoundEnds {
  readonly withOrder: Events;
  readonly withoutOrder: Events;
}

function boonsIn(events: Events): Boon[] {
  return ofType(events, 'triggered')
    .map(({ effect }) => effect)
    .filter(isBoon);
}

/** At the round's end, only those that act more often for the order count. */
function boonsSetOff(events: Events, { withOrder, withoutOrder }: RoundEnds): Boon[] {
  const [later, anyway] = [boonsIn(withOrder), boonsIn(withoutOrder)];
  const timesIn = (all: Boon[], boon: Boon): number => all.filter((each) => each === boon).length;
  const caused = later.filter((boon) => timesIn(later, boon) > timesIn(anyway, boon));
  return [...new Set([...boonsIn(events), ...caused])];
}

function friendlyHarmsIn(
  { heroes, buildings }: Battle,
  moment: HarmTiming,
  events: Events,
  otherwise: Events = [],
): FriendlyHarm[] {
  // A barrel is there to be broken, and its oil is told instead.
  const kept = buildings.filter(({ kind }) => !structureOf(kind).spills);
  return [...heroes, ...kept].flatMap((victim) => {
    const amount = harmDoneTo(victim.id, events);
    const falls = fallsIn(victim.id, events);
    if (amount === 0 && !falls) return [];
    const isCaused =
      amount > harmDoneTo(victim.id, otherwise) || (falls && !fallsIn(victim.id, otherwise));
    return { victim, moment, amount, falls, isCaused };
  });
}

function resultOf(events: Events): 'won' | 'lost' | 'dawnBroke' | undefined {
  return (['lost', 'won', 'dawnBroke'] as const).find((type) => ofType(events, type).length > 0);
}

function untilTheBlow(events: Events): Events {
  const acted = events.findIndex(({ type }) => type === 'acted');
  return acted < 0 ? events : events.slice(0, acted);
}

function doesSheathingAvoidStrike(battle: Battle, { hero, commands }: ForecastOrder): boolean {
  const sheathed = forecast(battle, [{ type: 'stance', hero, drawn: false }, ...commands]);
  return !sheathed.refusal && harmDoneTo(hero, untilTheBlow(sheathed.events)) === 0;
}

/** Sums up an order and the rest of its round. With no order, it sums up ending the turn now. */
export function summariseForecast(
  battle: Battle,
  plan: ForecastOrder | undefined,
  { withOrder, withoutOrder }: RoundEnds,
): ForecastSummary {
  const events = plan?.events ?? [];
  // Whatever the hero suffers before the blow itself, it suffers on the way. Others are hurt by the order.
  const approach = untilTheBlow(events);
  const isOwn = ({ victim }: FriendlyHarm): boolean => victim.id === plan?.hero;
  const onTheWay = friendlyHarmsIn(battle, 'onTheWay', approach).filter(isOwn);
  const atOnce = [
    ...friendlyHarmsIn(battle, 'atOnce', events.slice(approach.length)).filter(isOwn),
    ...friendlyHarmsIn(battle, 'atOnce', events).filter((harm) => !isOwn(harm)),
  ];
  const dealt = ofType(events, 'harmed').flatMap(({ target, harm }) =>
    byId(battle.enemies, target) ? harm : [],
  );
  const ground: Partial<Record<PatchKind, number>> = {};
  for (const { kind } of groundLaidBy(events)) ground[kind] = (ground[kind] ?? 0) + 1;
  const given = (status: Status): number =>
    ofType(events, 'statusApplied').filter((event) => event.status === status).length;
  const result = resultOf([...events, ...withOrder]);
  return {
    enemyDamage: sumOf(dealt, ({ amount }) => amount),
    edges: [...new Set(dealt.flatMap(({ edges = [] }) => edges))],
    causes: [...new Set(dealt.map(({ cause }) => cause))],
    slain: ofType(events, 'slain').length,
    pinned: given('pinned'),
    ignited: given('burning'),
    ground,
    rollsBarrel: ofType(events, 'rolled').length > 0,
    springsPlate: ofType(events, 'aimed').some(({ building }) => {
      const trap = byId(battle.buildings, building);
      return trap && structureOf(trap.kind).throws;
    }),
    boons: boonsSetOff(events, { withOrder, withoutOrder }),
    healed: sumOf(ofType(events, 'healed'), ({ amount }) => amount),
    shipped: ofType(events, 'shipped').map(({ kind }) => kind),
    friendlyHarms: [
      ...onTheWay,
      ...atOnce,
      ...friendlyHarmsIn(battle, 'roundEnd', withOrder, withoutOrder),
    ],
    ending: result && {
      result,
      moment: isPlayersTurn(plan?.after ?? battle) ? 'roundEnd' : 'atOnce',
    },
    sheathingAvoidsStrike:
      plan !== undefined && onTheWay.length > 0 && doesSheathingAvoidStrike(battle, plan),
  };
}
