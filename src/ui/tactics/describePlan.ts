import type { Plan } from '../../app/tactics/nightPlans';
import type { IconName } from '../../platform/art/generated/icons';
import { sumOf } from '../../systems/core/lists';
import { ACTIONS, type ActionKind } from '../../systems/tactics/content/actions';
import type { Events, Harm } from '../../systems/tactics/events';
import { isThrowable } from '../../systems/tactics/loadout';
import { byId } from '../../systems/tactics/lookup';
import { speedOf } from '../../systems/tactics/movement/load';
import type { Hero } from '../../systems/tactics/units';
import { TEXT } from '../text';
import type { Description } from './describeThing';

const words = TEXT.tactics;

export const ACTION_ICONS: Record<ActionKind, IconName> = {
  sword: 'attack',
  bash: 'bash',
  sweep: 'sweep',
  bow: 'bow',
  pin: 'pin',
  volley: 'volley',
  hammer: 'attack',
  mend: 'mend',
  quake: 'quake',
  repair: 'hammer',
  firepot: 'firepot',
  frostFlask: 'frostFlask',
  tonic: 'tonic',
};

export function describeAction(action: ActionKind): Description {
  const [title, detail] = words.actions[action];
  const { damage } = ACTIONS[action];
  const stats = damage ? [{ icon: 'attack' as const, label: words.damage, value: damage }] : [];
  return { icon: ACTION_ICONS[action], title, detail, stats };
}

function harmsIn(events: Events, isCounted: (target: number) => boolean): Harm[] {
  return events.flatMap((event) =>
    event.type === 'harmed' && isCounted(event.target) ? event.harm : [],
  );
}

const total = (harms: readonly Harm[]): number => sumOf(harms, ({ amount }) => amount);

/** Puts a preview into words. `ending` is what would follow if the turn ended straight after it. */
export function describePlan(plan: Plan, hero: Hero, ending: Events): Description {
  const { deed, events, refusal } = plan;
  const heading: Pick<Description, 'icon' | 'title'> =
    deed === 'move'
      ? { icon: 'boot', title: words.move }
      : deed === 'lift'
        ? { icon: 'lift', title: words.lift }
        : describeAction(deed);
  const stats =
    plan.cells > 0
      ? [
          {
            icon: 'boot' as const,
            label: words.speed,
            value: words.cellsOf(plan.cells, plan.speed),
            short: plan.cells > plan.speed,
          },
        ]
      : [];
  if (refusal) return { ...heading, stats, detail: words.refusals[refusal] };

  const after = byId(plan.after.heroes, hero.id) ?? hero;
  const dealt = harmsIn(events, (target) => target !== hero.id);
  const reasons = new Set(
    dealt.flatMap(({ edges = [], cause }) =>
      [...edges.map((edge) => words.edges[edge]), words.causes[cause] ?? []].flat(),
    ),
  );
  const slain = events.filter(({ type }) => type === 'slain').length;
  const pinned = events.filter(({ type }) => type === 'pinned').length;
  const healed = sumOf(events, (event) => (event.type === 'healed' ? event.amount : 0));
  const [takenNow, takenLater] = [events, ending].map((list) =>
    total(harmsIn(list, (target) => target === hero.id)),
  );
  const sentences = [
    after.drawn !== hero.drawn && words.changesStance[after.drawn ? 'drawn' : 'sheathed'],
    dealt.length > 0 && words.deals(total(dealt), [...reasons], slain),
    pinned > 0 && words.pins(pinned),
    healed > 0 && words.mends(healed),
    deed === 'lift' && words.slowsTo(speedOf(after)),
    isThrowable(deed) && speedOf(after) > speedOf(hero) && words.speedsTo(speedOf(after)),
    takenNow && words.takesNow(takenNow),
    takenLater ? words.takes(takenLater) : deed === 'move' && words.takesNothing,
  ];
  return { ...heading, stats, detail: sentences.filter(Boolean).join(' ') };
}
