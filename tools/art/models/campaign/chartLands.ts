import { itemAt } from '../../../../src/systems/core/lists';
import { CAMPAIGN_REGIONS, type CampaignRegion } from '../../../../src/systems/progress/roads';
import { jitter } from '../../kit/maths';
import { group, namedPoint, type Part, type Pieces } from '../../kit/part';
import { COVER_DEPTH, crag } from '../runner/crags';
import type { ChartPlan, ChartSpot, ChartTerrace, LandPlan } from './chartPlans';
import { CHART_SCENERY, type ChartProp } from './chartScenery';

export const CHART_PITCH = 40;
const PIXELS_A_UNIT = 14;
const DEPTH_SEEN = Math.sin((CHART_PITCH * Math.PI) / 180);
const HEIGHT_SEEN = Math.cos((CHART_PITCH * Math.PI) / 180);
const GROWTH_SPACING = 15;

/** Moves a part to where it is seen at `spot` when it is `height` above the sea. */
function seenAt([x, y]: ChartSpot, height: number, part: Part, lift = height): Part {
  return part.at(x / PIXELS_A_UNIT, lift, (y / PIXELS_A_UNIT + height * HEIGHT_SEEN) / DEPTH_SEEN);
}

/** Over the ground, which the picture foreshortens. */
function apart([x, y]: ChartSpot, [otherX, otherY]: ChartSpot | ChartTerrace): number {
  return Math.hypot(x - otherX, (y - otherY) / DEPTH_SEEN);
}

function groundAt({ terraces }: LandPlan, spot: ChartSpot): number {
  const under = terraces.filter((terrace) => apart(spot, terrace) < terrace[2] * 0.84);
  return Math.max(0, ...under.map(([, , , height]) => height + COVER_DEPTH));
}

function standing(land: LandPlan, spot: ChartSpot, [model, scale, yaw = 0]: ChartProp): Part {
  return seenAt(spot, groundAt(land, spot), group(model()).scaled(scale).turned(0, yaw));
}

/** The road is drawn over the picture, so nothing may stand on it or just in front of it. */
function freeSpots({ size: [width, height], way }: ChartPlan, land: LandPlan): ChartSpot[] {
  const spots: ChartSpot[] = [];
  for (let y = 0; y < height; y += GROWTH_SPACING * 0.75) {
    for (let x = 0; x < width; x += GROWTH_SPACING) {
      spots.push([x + jitter(6, spots.length), y + jitter(4, spots.length + 0.5)]);
    }
  }
  const sights = [...land.sights, land.boss];
  return spots.filter(
    (spot) =>
      groundAt(land, spot) > 0 &&
      way.flat().every(([x, y]) => apart(spot, [x, y + 7]) > 23) &&
      sights.every(([x, y]) => apart(spot, [x, y + 4]) > 23),
  );
}

function regionLand(plan: ChartPlan, region: CampaignRegion): Pieces {
  const land = plan.lands[region];
  const { geology, sights, boss, offshore, growth } = CHART_SCENERY[region];
  return [
    land.terraces.map(([x, y, radius, height], seed) =>
      seenAt([x, y], height, group(crag(geology, radius / PIXELS_A_UNIT, height, seed + 1)), 0),
    ),
    land.sights.map((spot, index) => standing(land, spot, itemAt(sights, index))),
    standing(land, land.boss, boss),
    standing(land, land.offshore, offshore),
    freeSpots(plan, land).map((spot, index) =>
      standing(land, spot, itemAt(growth, index % growth.length)),
    ),
  ];
}

/** The campaign's three lands, with a named point for each fort and each bend of the way. */
export function chartLands(plan: ChartPlan): Part {
  const [width, height] = plan.size;
  const whole = group(
    CAMPAIGN_REGIONS.map((region) => regionLand(plan, region)),
    plan.way.flat().map((spot, index) => seenAt(spot, 0, group(namedPoint(`stop${index}`)))),
  );
  return group(seenAt([-width / 2, -height / 2], 0, whole));
}
