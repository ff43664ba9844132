import type { JSX } from 'preact';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { device } from '../../platform/input/device';
import { tacticsKey } from '../controls/keyNames';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import { describeAction, describePlan } from './describePlan';
import { describeBlueprint, describeCell, describeThing, type Description } from './describeThing';
import { Stats } from './Stats';

const words = TEXT.tactics;

/** The first of these that there is: the ghost, the order in hand, what is pointed at, the selection. */
function describe({ table, outlook }: TacticsSession): Description | undefined {
  const battle = table.watch();
  const { placing, orders, selection, pointed } = table;
  if (placing) {
    const blueprint = describeBlueprint(
      battle,
      placing.kind,
      Math.max(1, placing.plots.filter(({ refusal }) => !refusal).length),
    );
    if (!placing.isLine) return blueprint;
    const hints = words[placing.lineFrom ? 'wallEnd' : 'wallStart'];
    const hand = device.value;
    const isPointed = hand === 'touch' || hand === 'mouse';
    return { ...blueprint, detail: isPointed ? hints[hand] : hints.keys(tacticsKey('activate')) };
  }
  const { hero, things, cell } = selection;
  const isWorthShowing =
    orders.plan && (!orders.plan.refusal || (orders.plan.refusal === 'tooFar' && !pointed?.thing));
  if (orders.plan && hero && isWorthShowing)
    return describePlan(orders.plan, hero, outlook.reckoning.events);
  if (orders.aiming) return describeAction(orders.aiming);
  const thing = pointed?.thing ?? things[0];
  if (thing && (things.length < 2 || pointed?.thing)) return describeThing(battle, thing);
  if (thing)
    return {
      icon: thing.kind,
      title: words.selected(things.length),
      stats: [],
      detail: words.groupDetail,
    };
  const ground = cell ?? pointed?.cell;
  return ground && describeCell(battle, ground);
}

export function Card({ session }: { session: TacticsSession }): JSX.Element | null {
  const description = describe(session);
  if (!description) return null;
  const { icon, title, stats, detail } = description;
  return (
    <section class="card plate" aria-label={title}>
      <Icon name={icon} />
      <header>
        <h2>{title}</h2>
        <Stats stats={stats} />
      </header>
      <p>{detail}</p>
    </section>
  );
}
