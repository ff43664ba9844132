import type { Pattern } from '../../elements/pattern';
import type { PatternRank } from '../../pace';
import type { Course } from '../shapes';
import { BREATHERS } from './breathers';
import * as courses from './courses';
import { EASY } from './easy';
import { FIERCE } from './fierce';
import { HARD } from './hard';
import { MEDIUM } from './medium';

export const ROAD_PATTERNS: Readonly<Record<PatternRank, readonly Pattern[]>> = {
  0: BREATHERS,
  1: EASY,
  2: MEDIUM,
  3: HARD,
  4: FIERCE,
};

export const COURSE_PATTERNS: Readonly<Record<Course, readonly Pattern[]>> = {
  narrowBridge: courses.NARROW_BRIDGE,
  brokenBridge: courses.BROKEN_BRIDGE,
  raisedLane: courses.RAISED_LANE,
  collapsingBridge: courses.COLLAPSING_BRIDGE,
  boulderChase: courses.BOULDER_CHASE,
  iceSlide: courses.ICE_SLIDE,
  lessons: courses.LESSONS,
};
