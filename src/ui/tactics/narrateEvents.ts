import { groundLaidBy } from '../../app/tactics/eventQueries';
import { thingById, type Thing } from '../../app/tactics/things';
import { sentences, type Phrase } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { keysOf } from '../../systems/core/lists';
import type { Battle } from '../../systems/tactics/battle';
import { markedCells } from '../../systems/tactics/combat/marks';
import { victimsOn } from '../../systems/tactics/combat/victims';
import { PATCH_KINDS } from '../../systems/tactics/content/patches';
import type { BattleEvent, Events } from '../../systems/tactics/events';
import { nextBoats } from '../../systems/tactics/phases/landing';
import { nameOf } from '../wording/almanac';
import { countedNames } from './countedNames';

const words = TEXT.narration;

/** A siege hurts more things than anyone could bear to hear listed. */
const MOST_HURT = 4;

const listing = (label: string, things: readonly Pick<Thing, 'kind'>[]): Phrase =>
  things.length > 0 && TEXT.format.labelled({ label, value: countedNames(things) });

function subjectOf(battle: Battle, event: BattleEvent): Pick<Thing, 'kind'> | undefined {
  if (event.type === 'groundChanged') return undefined;
  if ('kind' in event) return event;
  const found = (subject: number | Thing): Thing | undefined =>
    typeof subject === 'number' ? thingById(battle, subject) : subject;
  if ('enemy' in event) return found(event.enemy);
  if ('building' in event) return found(event.building);
  return 'hero' in event ? found(event.hero) : undefined;
}

/** Sums for whatever is still standing, the heroes first. */
function sums(battle: Battle, events: Events, type: 'harmed' | 'healed'): [string, number][] {
  const totals = new Map<number, number>();
  for (const event of events) {
    if (event.type !== type) continue;
    const amount = event.type === 'harmed' ? event.harm.amount : event.amount;
    totals.set(event.target, (totals.get(event.target) ?? 0) + amount);
  }
  return [...battle.heroes, ...battle.buildings, ...battle.enemies].flatMap((victim) => {
    const total = totals.get(victim.id);
    return total ? [[nameOf(victim), total] as [string, number]] : [];
  });
}

function turnOf(battle: Battle): Phrase[] {
  const marks = battle.enemies.flatMap((enemy) => markedCells(battle, enemy));
  const marked = [...new Set(victimsOn(battle, marks))];
  const berths = nextBoats(battle);
  const coming = berths.map(({ arrival }) => arrival).filter(({ at }) => !at);
  return [
    words.yourTurn({ round: battle.round, enemies: battle.enemies.length }),
    listing(words.threatened, marked),
    listing(words.nextBoats, coming),
    ...berths.map(
      ({ arrival, at }) =>
        arrival.at &&
        at &&
        words.comesUp({
          name: nameOf(arrival),
          cell: words.cell({ column: at.x + 1, row: at.y + 1 }),
        }),
    ),
  ];
}

/** What has happened since the player last had a say, in brief. `battle` is as it stands after. */
export function narrateEvents(battle: Battle, events: Events): string {
  const has = (type: BattleEvent['type']): boolean => events.some((event) => event.type === type);
  const hurt = sums(battle, events, 'harmed');
  const healed = battle.phase === 'day' ? [] : sums(battle, events, 'healed');
  const stances = events.map((event) => {
    const hero = event.type === 'stanceChanged' && subjectOf(battle, event);
    return hero && words.stance({ name: nameOf(hero), drawn: event.drawn });
  });
  const lists = keysOf(words.lists).map((type) => {
    const subjects = events.flatMap(
      (event) => (event.type === type && subjectOf(battle, event)) || [],
    );
    return listing(words.lists[type], subjects);
  });
  const statuses = keysOf(TEXT.tactics.statuses).map((status) => {
    const holders = events.flatMap(
      (event) =>
        (event.type === 'statusApplied' &&
          event.status === status &&
          thingById(battle, event.target)) ||
        [],
    );
    return listing(TEXT.tactics.statuses[status].name, holders);
  });
  const ground = PATCH_KINDS.map((kind) => {
    const cells = groundLaidBy(events).filter((patch) => patch.kind === kind).length;
    return cells > 0 && words.ground({ name: TEXT.tactics.patches[kind].name, cells });
  });
  return sentences([
    has('duskFell') && words.nightFalls,
    ...stances,
    ...hurt.slice(0, MOST_HURT).map(([name, damage]) => words.takes({ name, damage })),
    hurt.length > MOST_HURT && words.more({ things: hurt.length - MOST_HURT }),
    ...healed.map(([name, health]) => words.regains({ name, health })),
    ...statuses,
    ...ground,
    ...lists,
    has('dawnBroke') && words.dawn({ day: battle.day }),
    ...(has('turnBegan') && battle.phase === 'night' ? turnOf(battle) : []),
  ]);
}
