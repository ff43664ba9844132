import type { JSX } from 'preact';
import type { Parts } from '../../app/tactics/parts';
import { device } from '../../platform/input/device';
import { findsOf } from '../../systems/tactics/finds';
import { isThrowable } from '../../systems/tactics/loadout';
import { isBuilding } from '../../systems/tactics/victim';
import { BuildingDeeds, FetchDeeds, GhostDeeds } from './DayDeeds';
import { CancelDeed, ConfirmDeed } from './DeedButton';
import { AbilityDeeds, HeroDeeds, NextTargetDeed, ThrowDeeds } from './HeroDeeds';

/** The buttons for whatever is in hand. */
export function ActionBar({
  parts,
}: {
  parts: Parts<'controller' | 'orders' | 'buildMode' | 'selection' | 'savingUp' | 'camera'>;
}): JSX.Element | null {
  const battle = parts.controller.watch();
  const { orders, selection } = parts;
  const { ghost } = parts.buildMode;
  const [thing] = selection.things;
  const find = findsOf(battle).find(({ id }) => id === thing?.id);
  const { plan } = orders;
  const awaitsConfirming =
    plan &&
    !plan.refusal &&
    plan.deed !== orders.offered &&
    (device.value === 'touch' || orders.queued.length > 0);
  const deeds = ghost ? (
    <GhostDeeds parts={parts} ghost={ghost} />
  ) : awaitsConfirming ? (
    <>
      <CancelDeed parts={parts} />
      <ConfirmDeed onPress={() => orders.commit()} />
      <NextTargetDeed parts={parts} />
      {plan.deed === 'move' &&
        selection.hero &&
        !selection.hero.spent.action &&
        !orders.offered && <AbilityDeeds parts={parts} hero={selection.hero} />}
    </>
  ) : selection.hero && orders.aiming && isThrowable(orders.aiming) ? (
    <ThrowDeeds parts={parts} hero={selection.hero} />
  ) : selection.hero ? (
    <HeroDeeds parts={parts} hero={selection.hero} />
  ) : find && battle.phase === 'day' ? (
    <FetchDeeds parts={parts} find={find} />
  ) : (
    thing &&
    isBuilding(thing) &&
    battle.phase === 'day' && <BuildingDeeds parts={parts} building={thing} />
  );
  return deeds ? <div class="deeds">{deeds}</div> : null;
}
