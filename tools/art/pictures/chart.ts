import type { Picture, Pictures } from '../kit/definitions';
import { group, type Part } from '../kit/part';
import { assembled } from '../models/buildings/building';
import { KEEP } from '../models/buildings/keep';
import { SCREEN_RIGHT } from '../models/buildings/parts/heraldry';
import { CHART_PITCH, chartLands } from '../models/campaign/chartLands';
import { TALL_CHART, WIDE_CHART, type ChartPlan } from '../models/campaign/chartPlans';

/** Turns the keep's front into the light. */
const SUNWARD = -16;
const SHARPNESS = 2.4;

function lands(plan: ChartPlan): Picture {
  const [width, height] = plan.size;
  return {
    size: [Math.round(width * SHARPNESS), Math.round(height * SHARPNESS)],
    pitch: CHART_PITCH,
    yaw: 0,
    model: () => chartLands(plan),
  };
}

const fort = (): Part => group(assembled(KEEP, 0, SUNWARD + SCREEN_RIGHT).turned(0, SUNWARD));

export default {
  tall: lands(TALL_CHART),
  wide: lands(WIDE_CHART),
  fort: { size: [192, 192], pitch: 24, yaw: 0, model: fort },
} satisfies Pictures;
