import type { BuildGhost } from '../../app/tactics/BuildGhost';
import { workOrders } from '../../app/tactics/dayOrders';
import type { Target } from '../../app/tactics/Selection';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { thingOn } from '../../app/tactics/things';
import { counted, sentences, type Phrase } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { samePoint } from '../../systems/core/point';
import { markedCells } from '../../systems/tactics/combat/marks';
import { cellAt, contains } from '../../systems/tactics/terrain/board';
import { nameOf } from '../wording/almanac';
import { describePlan } from './describePlan';
import { describeCell, describeThing } from './describeThing';

const words = TEXT.narration;

const { refusals } = TEXT.tactics;

/** A screen reader would say “slash” for the one in “3/8”. */
function spoken(value: string | number): string {
  const [count = '', whole] = String(value).split('/');
  return whole === undefined ? count : TEXT.format.outOfSpoken({ count, whole });
}

function siteOf(ghost: BuildGhost, wait = Infinity): Phrase[] {
  const { plots, isLine, lineFrom } = ghost;
  const fitting = ghost.fitting.length;
  const refusal = plots.find((plot) => plot.refusal)?.refusal;
  if (fitting === 0)
    return [
      refusal && refusals[refusal],
      wait < Infinity && TEXT.tactics.savingByPlacing({ seconds: wait }),
    ];
  const name = counted(nameOf(ghost), fitting);
  return [
    words.confirmTo({
      deed: isLine && !lineFrom ? words.startLine({ name }) : words.build({ name }),
    }),
  ];
}

/** What confirming would do. */
function deedAt({ parts, battlePreview }: TacticsSession, { cell, thing }: Target): Phrase[] {
  const { orders, selection } = parts;
  const { battle } = parts.controller;
  const { ghost } = parts.buildMode;
  const { plan } = orders;
  if (ghost) return siteOf(ghost, parts.savingUp.seconds);
  if (plan?.refusal) return [refusals[plan.refusal]];
  if (plan && selection.hero) {
    const { title, detail, boons = [] } = describePlan(plan, selection.hero, battlePreview.summary);
    const names = boons.map((boon) => TEXT.boons[boon].name);
    return [
      words.confirmTo({ deed: title }),
      detail,
      names.length > 0 && TEXT.forecast.setsOff({ boons: names }),
    ];
  }
  const friends = battle.phase === 'day' ? selection.friends : [];
  if (!thing) {
    const isOpen = cellAt(battle.board, cell).passage !== 'none';
    return [friends.length > 0 && isOpen && words.confirmTo({ deed: words.walk })];
  }
  if (workOrders(battle, friends, thing).length > 0) return [words.confirmTo({ deed: words.work })];
  return [
    selection.has(thing)
      ? describeThing(battle, thing, battlePreview.roundEnd).detail
      : words.confirmTo({ deed: words.select }),
  ];
}

/** The cursor's cell in words, with the least telling last: a listener moves on early. */
export function narrateCursor(session: TacticsSession): string {
  const { controller } = session.parts;
  const { battle } = controller;
  const { target: pointed, hasCursor } = session.parts.pointer;
  if (!hasCursor || !controller.takesOrders || !pointed || !contains(battle.board, pointed.cell))
    return '';
  const { cell } = pointed;
  const thing = thingOn(battle, cell);
  const here = thing && describeThing(battle, thing);
  const [stat] = here?.stats ?? [];
  const isHere = (other: typeof cell): boolean => samePoint(other, cell);
  return sentences([
    here?.title,
    stat && words.stat({ label: stat.label, value: spoken(stat.value) }),
    describeCell(battle, cell).title,
    battle.enemies.some((enemy) => markedCells(battle, enemy).some(isHere)) && words.marked,
    battle.landings.some(isHere) && words.landing,
    ...deedAt(session, pointed),
    words.cell({ column: cell.x + 1, row: cell.y + 1 }),
  ]);
}
