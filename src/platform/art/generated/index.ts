// Written by `npm run art`. Change the definitions in tools/art instead.
import * as ballista from './ballista';
import * as catapult from './catapult';
import * as fx from './fx';
import * as gate from './gate';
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
import * as shrine from './shrine';
import * as spikes from './spikes';
import * as storehouse from './storehouse';
import * as tower from './tower';
import * as wall from './wall';
import * as worker from './worker';

export const ATLASES = {
  ballista: ballista.FILES,
  catapult: catapult.FILES,
  fx: fx.FILES,
  gate: gate.FILES,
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
  shrine: shrine.FILES,
  spikes: spikes.FILES,
  storehouse: storehouse.FILES,
  tower: tower.FILES,
  wall: wall.FILES,
  worker: worker.FILES,
} as const;

export type AtlasName = keyof typeof ATLASES;

export type ClipName =
  | ballista.Clip
  | catapult.Clip
  | fx.Clip
  | gate.Clip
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
  | shrine.Clip
  | spikes.Clip
  | storehouse.Clip
  | tower.Clip
  | wall.Clip
  | worker.Clip;
