import type { Pattern } from '../../elements/pattern';
import type { PatternRank } from '../../pace';
import type { Course } from '../shapes';
import { BREATHERS } from './breathers';
import { FROST_CHASE, MIRE_CHASE, SLAG_CHASE } from './chases';
import { EASY } from './easy';
import { FIERCE } from './fierce';
import { MORE_BREATHERS, MORE_EASY } from './forked/easy';
import { MORE_FIERCE } from './forked/fierce';
import { MORE_HARD } from './forked/hard';
import { MORE_MEDIUM } from './forked/medium';
import { HARD } from './hard';
import { HIGH_ROAD } from './highRoad';
import { MEDIUM } from './medium';
import * as courses from './courses';

export const ROAD_PATTERNS: Readonly<Record<PatternRank, readonly Pattern[]>> = {
  0: [...BREATHERS, ...MORE_BREATHERS],
  1: [...EASY, ...MORE_EASY],
  2: [...MEDIUM, ...MORE_MEDIUM],
  3: [...HARD, ...MORE_HARD],
  4: [...FIERCE, ...MORE_FIERCE],
};

export const COURSE_PATTERNS: Readonly<Record<Course, readonly Pattern[]>> = {
  narrowBridge: courses.NARROW_BRIDGE,
  brokenBridge: courses.BROKEN_BRIDGE,
  raisedLane: courses.RAISED_LANE,
  collapsingBridge: courses.COLLAPSING_BRIDGE,
  boulderChase: courses.BOULDER_CHASE,
  iceSlide: courses.ICE_SLIDE,
  highRoad: HIGH_ROAD,
  mireChase: MIRE_CHASE,
  slagChase: SLAG_CHASE,
  frostChase: FROST_CHASE,
  lessons: courses.LESSONS,
};
