import type { BuildGhost } from '../../app/tactics/BuildGhost';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { countEach } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { device } from '../../platform/input/device';
import type { Battle } from '../../systems/tactics/battle';
import { byId, standingHeroes } from '../../systems/tactics/lookup';
import { tacticsKey } from '../controls/keyNames';
import { theNameOf } from '../wording/almanac';
import { describeAction, describePlan, warningOf } from './describePlan';
import { describeBlueprint, describeCell, describeThing, type Description } from './describeThing';

const words = TEXT.tactics;

/** What saving up would take. */
export function describeWait(seconds: number): string {
  return seconds < Infinity ? words.savingTakes({ seconds }) : words.savingTooLate;
}

function describeGhost(battle: Battle, ghost: BuildGhost, wait: number | undefined): Description {
  const pieces = Math.max(1, ghost.fitting.length);
  const blueprint = describeBlueprint(battle, ghost.kind, pieces);
  const walledIn = ghost.sitesWalledIn.map(theNameOf);
  if (walledIn.length > 0)
    return { ...blueprint, detail: TEXT.forecast.wallsIn({ names: countEach(walledIn) }) };
  if (ghost.shutsKeepIn) return { ...blueprint, detail: TEXT.forecast.shutsKeepIn };
  if (wait !== undefined) {
    // Only a finger has a button for it.
    const isByPlacing = wait < Infinity && device.value !== 'touch';
    return {
      ...blueprint,
      detail: isByPlacing ? words.savingByPlacing({ seconds: wait }) : describeWait(wait),
    };
  }
  // The reason that floats beside the ghost soon fades.
  const refusal = ghost.plots[0]?.refusal;
  if (!ghost.isLine && refusal && refusal !== 'tooDear' && !ghost.hidden)
    return { ...blueprint, detail: words.cannotStand({ reason: words.refusals[refusal] }) };
  if (!ghost.isLine) return blueprint;
  const hints = words[ghost.lineFrom ? 'wallEnd' : 'wallStart'];
  const hand = device.value;
  const isPointed = hand === 'touch' || hand === 'mouse';
  return {
    ...blueprint,
    detail: isPointed ? hints[hand] : hints.keys({ key: tacticsKey('activate') ?? '' }),
  };
}

/** The first of these that there is: the ghost, the order in hand, what is pointed at, the selection. */
export function describeCard({ parts, battlePreview }: TacticsSession): Description | undefined {
  const battle = parts.controller.watch();
  const { orders, selection } = parts;
  const { ghost } = parts.buildMode;
  const { target: pointed } = parts.pointer;
  if (ghost) return describeGhost(battle, ghost, parts.savingUp.seconds);
  const { hero, things, cell } = selection;
  const { plan, aiming } = orders;
  if (plan && hero && (!plan.refusal || (plan.refusal === 'tooFar' && !pointed?.thing)))
    return describePlan(plan, hero, battlePreview.summary);
  if (aiming && hero) {
    const action = describeAction(battle, hero, aiming);
    const isAtAnother = pointed?.thing !== undefined && pointed.thing.id !== hero.id;
    return plan?.refusal && isAtAnother
      ? { ...action, detail: words.refusals[plan.refusal] }
      : action;
  }
  const thing = pointed?.thing ?? things[0];
  if (!thing) {
    const ground = cell ?? pointed?.cell;
    return ground && describeCell(battle, ground);
  }
  if (things.length > 1 && !pointed?.thing) {
    const title = words.selected({ units: things.length });
    return { icon: describeThing(battle, thing).icon, title, stats: [], detail: words.groupDetail };
  }
  const description = describeThing(battle, thing, battlePreview.roundEnd);
  const described = byId(standingHeroes(battle), thing.id);
  if (!described) return description;
  const { wantsDetails } = parts.selector;
  // Under a hero's name it would seem to be about that hero.
  const warning = wantsDetails ? undefined : warningOf(battlePreview.summary);
  if (warning) return { icon: 'skull', title: TEXT.forecast.ifEnded, stats: [], ...warning };
  // A blow draws the weapon by itself, so a sheathed one is news only when it has just been put away.
  const hasSheathed = battle.phase === 'night' && described.spent.stance && !described.drawn;
  const isAsUsual = described.carrying.length === 0 && !hasSheathed;
  return { ...description, isRoutine: isAsUsual && !wantsDetails };
}
