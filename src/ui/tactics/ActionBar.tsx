import type { JSX } from 'preact';
import type { Parts } from '../../app/tactics/parts';
import { device } from '../../platform/input/device';
import type { Battle } from '../../systems/tactics/battle';
import { findsOf } from '../../systems/tactics/finds';
import { isThrowable } from '../../systems/tactics/loadout';
import { byId } from '../../systems/tactics/lookup';
import { isBuilding } from '../../systems/tactics/victim';
import { BuildingDeeds, FetchDeeds, GhostDeeds } from './DayDeeds';
import { CancelDeed, ConfirmDeed } from './DeedButton';
import { AbilityDeeds, HeroDeeds, NextTargetDeed, ThrowDeeds } from './HeroDeeds';

type BarParts = Parts<'controller' | 'orders' | 'buildMode' | 'selection' | 'savingUp' | 'camera'>;

function deedsInHand(parts: BarParts, battle: Battle): JSX.Element | undefined {
  const { orders, selection } = parts;
  const { ghost } = parts.buildMode;
  if (ghost) return <GhostDeeds parts={parts} ghost={ghost} />;

  const { hero } = selection;
  const plan = orders.validPlan;
  if (
    plan &&
    plan.deed !== orders.offered &&
    (device.value === 'touch' || orders.queued.length > 0)
  )
    return (
      <>
        <CancelDeed parts={parts} />
        <ConfirmDeed onPress={() => orders.commit()} />
        <NextTargetDeed parts={parts} />
        {plan.deed === 'move' && hero && !hero.spent.action && !orders.offered && (
          <AbilityDeeds parts={parts} hero={hero} />
        )}
      </>
    );
  if (hero && orders.aiming && isThrowable(orders.aiming))
    return <ThrowDeeds parts={parts} hero={hero} />;
  if (hero) return <HeroDeeds parts={parts} hero={hero} />;

  const [thing] = selection.things;
  if (!thing || battle.phase !== 'day') return undefined;
  const find = byId(findsOf(battle), thing.id);
  if (find) return <FetchDeeds parts={parts} find={find} />;
  return isBuilding(thing) ? <BuildingDeeds parts={parts} building={thing} /> : undefined;
}

/** The buttons for whatever is in hand. */
export function ActionBar({ parts }: { parts: BarParts }): JSX.Element | null {
  const deeds = deedsInHand(parts, parts.controller.watch());
  return deeds ? <div class="deeds">{deeds}</div> : null;
}
