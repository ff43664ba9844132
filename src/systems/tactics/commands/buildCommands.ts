import type { Battle } from '../battle';
import type { Building } from '../building/building';
import { changeAndMoveFriendsClear } from '../building/clearSite';
import { plotAt } from '../building/footprint';
import { judgeLine, placementRefusal, type JudgedPlot } from '../building/placement';
import { priceOf } from '../building/prices';
import { addBuilding, beginWorks, cancelWorks, sellBuilding, upgradeOf } from '../building/works';
import { structureOf } from '../content/buildings';
import { covers } from '../content/resources';
import { buildingStats } from '../effects/stats';
import { byId } from '../lookup';
import { dismissHomeless } from '../spawn';
import type { CommandOf, Decision } from './command';

type BuildCommand = CommandOf<'build' | 'buildLine'>;

/** The plots that a command asks for, each with its refusal if it has one. The ghost shows these. */
export function judgeBuild(battle: Battle, command: BuildCommand): JudgedPlot[] {
  if (command.type === 'buildLine')
    return judgeLine(battle, command.kind, command.from, command.to);
  const plot = plotAt(command.kind, command.at, command.facing);
  return [{ plot, refusal: placementRefusal(battle, plot) }];
}

/** A line is laid wherever it fits, and refused only if it fits nowhere. */
export function decideBuild(battle: Battle, command: BuildCommand): Decision {
  const def = structureOf(command.kind);
  if (battle.phase !== 'day') return 'dayOnly';
  if (!battle.buildable.includes(command.kind)) return 'notAllowed';
  if (command.type === 'buildLine' && !def.laidInLines) return 'notAllowed';
  const judged = judgeBuild(battle, command);
  const fitting = judged.filter(({ refusal }) => !refusal);
  if (fitting.length === 0) return judged[0]?.refusal ?? 'outOfBounds';
  return (events) => {
    changeAndMoveFriendsClear(battle, () => {
      for (const { plot } of fitting) {
        const tier = { ...buildingStats(battle, plot), cost: priceOf(battle, plot.kind) };
        beginWorks(battle, addBuilding(battle, plot, false), tier, events);
      }
    });
  };
}

function withBuilding(
  battle: Battle,
  id: number,
  decide: (building: Building) => Decision,
): Decision {
  if (battle.phase !== 'day') return 'dayOnly';
  const building = byId(battle.buildings, id);
  return building ? decide(building) : 'gone';
}

export function decideUpgrade(battle: Battle, command: CommandOf<'upgrade'>): Decision {
  return withBuilding(battle, command.building, (building) => {
    const tier = upgradeOf(battle, building);
    if (!tier) return 'notAllowed';
    if (!covers(battle.stock, tier.cost)) return 'tooDear';
    return (events) => beginWorks(battle, building, tier, events);
  });
}

export function decideSell(battle: Battle, command: CommandOf<'sell'>): Decision {
  return withBuilding(battle, command.building, (building) => {
    if (structureOf(building.kind).vital) return 'notAllowed';
    return (events) => {
      sellBuilding(battle, building, events);
      dismissHomeless(battle, events);
    };
  });
}

export function decideCancel(battle: Battle, command: CommandOf<'cancel'>): Decision {
  return withBuilding(battle, command.building, (building) => {
    const { works } = building;
    return works ? (events) => cancelWorks(battle, building, works, events) : 'notAllowed';
  });
}
