import { workOrders } from '../../app/tactics/dayOrders';
import { thingOn } from '../../app/tactics/picking';
import type { BuildGhost } from '../../app/tactics/BuildGhost';
import type { Target } from '../../app/tactics/Selection';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { samePoint } from '../../systems/core/point';
import { markedCells } from '../../systems/tactics/combat/marks';
import { cellAt, contains } from '../../systems/tactics/terrain/board';
import { TEXT } from '../text';
import { boons as boonText } from '../text/boons';
import { forecastText } from '../text/forecast';
import { narration as words } from '../text/narration';
import { describePlan } from './describePlan';
import { describeCell, describeThing, nameOf } from './describeThing';
import { sentences, type Phrase } from './narrateEvents';

const { refusals } = TEXT.tactics;

function siteOf(placing: BuildGhost): Phrase[] {
  const { plots, isLine, lineFrom } = placing;
  const fitting = plots.filter(({ refusal }) => !refusal).length;
  const refusal = plots.find((plot) => plot.refusal)?.refusal;
  if (fitting === 0) return [refusal && refusals[refusal]];
  const name = words.count(fitting, nameOf(placing));
  return [words.confirmTo(isLine && !lineFrom ? words.startLine(name) : words.build(name))];
}

/** What confirming would do. */
function deedAt({ parts, battlePreview }: TacticsSession, { cell, thing }: Target): Phrase[] {
  const { orders, selection } = parts;
  const { battle } = parts.controller;
  const { placing } = parts.buildMode;
  const { plan } = orders;
  if (placing) return siteOf(placing);
  if (plan?.refusal) return [refusals[plan.refusal]];
  if (plan && selection.hero) {
    const { title, detail, boons = [] } = describePlan(plan, selection.hero, battlePreview.summary);
    const names = boons.map((boon) => boonText[boon][0]);
    return [words.confirmTo(title), detail, names.length > 0 && forecastText.setsOff(names)];
  }
  const friends = battle.phase === 'day' ? selection.friends : [];
  if (!thing) {
    const isOpen = cellAt(battle.board, cell).passage !== 'none';
    return [friends.length > 0 && isOpen && words.confirmTo(words.walk)];
  }
  if (workOrders(battle, friends, thing).length > 0) return [words.confirmTo(words.work)];
  return [
    selection.has(thing)
      ? describeThing(battle, thing, battlePreview.roundEnd).detail
      : words.confirmTo(words.select),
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
    stat && words.stat(stat.label, stat.value),
    describeCell(battle, cell).title,
    battle.enemies.some((enemy) => markedCells(battle, enemy).some(isHere)) && words.marked,
    battle.landings.some(isHere) && words.landing,
    ...deedAt(session, pointed),
    words.cell(cell.x + 1, cell.y + 1),
  ]);
}
