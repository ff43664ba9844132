// Written by `npm run art`. Change the definitions in tools/art instead.
import * as fx from './fx';
import * as house from './house';
import * as keep from './keep';
import * as knight from './knight';
import * as nature from './nature';
import * as props from './props';
import * as runCanyon from './runCanyon';
import * as runCast from './runCast';
import * as runFrost from './runFrost';
import * as runMeadow from './runMeadow';
import * as shambler from './shambler';
import * as storehouse from './storehouse';
import * as tower from './tower';
import * as wall from './wall';
import * as worker from './worker';

export const ATLASES = {
  fx: fx.FILES,
  house: house.FILES,
  keep: keep.FILES,
  knight: knight.FILES,
  nature: nature.FILES,
  props: props.FILES,
  runCanyon: runCanyon.FILES,
  runCast: runCast.FILES,
  runFrost: runFrost.FILES,
  runMeadow: runMeadow.FILES,
  shambler: shambler.FILES,
  storehouse: storehouse.FILES,
  tower: tower.FILES,
  wall: wall.FILES,
  worker: worker.FILES,
} as const;

export type AtlasName = keyof typeof ATLASES;

export type ClipName =
  | fx.Clip
  | house.Clip
  | keep.Clip
  | knight.Clip
  | nature.Clip
  | props.Clip
  | runCanyon.Clip
  | runCast.Clip
  | runFrost.Clip
  | runMeadow.Clip
  | shambler.Clip
  | storehouse.Clip
  | tower.Clip
  | wall.Clip
  | worker.Clip;
