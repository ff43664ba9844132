import type { CampaignRegion } from '../../../../src/systems/progress/roads';

/** In pixels of a phone, from the chart's top left, as the finished picture shows it. */
export type ChartSpot = readonly [x: number, y: number];

/** The middle of its top and its radius in pixels, and its height in the models' units. */
export type ChartTerrace = readonly [x: number, y: number, radius: number, height: number];

export interface LandPlan {
  readonly terraces: readonly ChartTerrace[];
  /** The region's three great sights, the greatest first. */
  readonly sights: readonly [ChartSpot, ChartSpot, ChartSpot];
  readonly boss: ChartSpot;
  /** Something afloat off its coast. */
  readonly offshore: ChartSpot;
}

export interface ChartPlan {
  readonly size: readonly [width: number, height: number];
  readonly lands: Readonly<Record<CampaignRegion, LandPlan>>;
  /**
   * A line to each mission: its fort, then three bends on the way to the next. Where that way is by
   * sea, the first and the last bend are quays.
   */
  readonly way: readonly (readonly ChartSpot[])[];
}

// prettier-ignore
export const TALL_CHART: ChartPlan = {
  size: [360, 660],
  lands: {
    meadow: {
      terraces: [
        [66, 560, 47, 1.2], [115, 586, 44, 1.21], [172, 598, 50, 1.22], [232, 592, 40, 1.23],
        [290, 582, 49, 1.24], [225, 560, 36, 1.25], [122, 522, 36, 2.2], [176, 538, 38, 1.8],
      ],
      sights: [[122, 520], [170, 528], [203, 545]],
      boss: [238, 556],
      offshore: [42, 640],
    },
    canyon: {
      terraces: [
        [291, 342, 48, 1.2], [240, 372, 42, 1.21], [182, 386, 50, 1.22], [125, 386, 40, 1.23],
        [68, 378, 48, 1.24], [170, 345, 44, 1.25], [178, 312, 42, 2.3], [230, 318, 30, 1.9],
        [120, 338, 32, 1.8],
      ],
      sights: [[178, 310], [232, 316], [224, 348]],
      boss: [118, 340],
      offshore: [252, 238],
    },
    frost: {
      terraces: [
        [68, 128, 48, 1.2], [120, 156, 42, 1.21], [178, 170, 50, 1.22], [235, 166, 40, 1.23],
        [290, 150, 49, 1.24], [190, 130, 44, 1.25], [180, 92, 42, 2.3], [130, 100, 32, 1.9],
        [244, 106, 36, 1.9],
      ],
      sights: [[182, 88], [130, 98], [218, 136]],
      boss: [246, 106],
      offshore: [322, 70],
    },
  },
  way: [
    [[64, 562], [100, 560], [122, 580], [140, 598]],
    [[174, 600], [210, 598], [232, 584], [258, 578]],
    [[290, 586], [324, 562], [300, 470], [326, 366]],
    [[290, 340], [256, 342], [238, 366], [216, 384]],
    [[180, 388], [144, 386], [124, 376], [100, 374]],
    [[68, 382], [34, 358], [62, 262], [32, 152]],
    [[68, 126], [104, 128], [122, 150], [142, 168]],
    [[178, 172], [214, 172], [238, 160], [258, 150]],
    [[290, 152]],
  ],
};

// prettier-ignore
export const WIDE_CHART: ChartPlan = {
  size: [720, 330],
  lands: {
    meadow: {
      terraces: [
        [60, 152, 43, 1.2], [115, 160, 44, 1.21], [168, 158, 43, 1.22], [145, 205, 46, 1.23],
        [85, 205, 46, 1.24], [112, 258, 52, 1.25], [62, 246, 36, 1.26], [112, 104, 40, 2.2],
        [160, 106, 28, 1.7],
      ],
      sights: [[108, 100], [158, 96], [72, 208]],
      boss: [56, 250],
      offshore: [212, 308],
    },
    canyon: {
      terraces: [
        [304, 146, 43, 1.2], [358, 156, 44, 1.21], [414, 152, 43, 1.22], [395, 202, 46, 1.23],
        [338, 204, 42, 1.24], [372, 260, 52, 1.25], [320, 252, 34, 1.26], [358, 104, 42, 2.3],
        [408, 98, 26, 1.8],
      ],
      sights: [[358, 102], [410, 94], [340, 202]],
      boss: [316, 254],
      offshore: [244, 72],
    },
    frost: {
      terraces: [
        [554, 166, 43, 1.2], [608, 166, 44, 1.21], [662, 160, 41, 1.22], [640, 212, 46, 1.23],
        [580, 216, 42, 1.24], [606, 264, 52, 1.25], [655, 250, 34, 1.26], [596, 108, 40, 2.3],
        [556, 114, 26, 1.8], [646, 102, 32, 2],
      ],
      sights: [[596, 104], [556, 108], [610, 172]],
      boss: [646, 98],
      offshore: [520, 300],
    },
  },
  way: [
    [[58, 154], [92, 156], [114, 146], [136, 150]],
    [[170, 158], [172, 200], [152, 222], [140, 244]],
    [[118, 264], [158, 268], [236, 238], [270, 164]],
    [[304, 146], [338, 152], [360, 160], [382, 156]],
    [[416, 152], [422, 196], [404, 220], [394, 242]],
    [[378, 264], [418, 268], [484, 244], [520, 184]],
    [[554, 164], [556, 206], [570, 228], [578, 252]],
    [[608, 268], [648, 256], [662, 232], [658, 204]],
    [[664, 166]],
  ],
};
