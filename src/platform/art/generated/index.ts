// Written by `npm run art`. Change the definitions in tools/art instead.
import * as fx from './fx';
import * as knight from './knight';
import * as runCanyon from './runCanyon';
import * as runCast from './runCast';
import * as runFrost from './runFrost';
import * as runMeadow from './runMeadow';
import * as shambler from './shambler';
import * as worker from './worker';

export const ATLASES = {
  fx: fx.FILES,
  knight: knight.FILES,
  runCanyon: runCanyon.FILES,
  runCast: runCast.FILES,
  runFrost: runFrost.FILES,
  runMeadow: runMeadow.FILES,
  shambler: shambler.FILES,
  worker: worker.FILES,
} as const;

export type AtlasName = keyof typeof ATLASES;

export type ClipName =
  | fx.Clip
  | knight.Clip
  | runCanyon.Clip
  | runCast.Clip
  | runFrost.Clip
  | runMeadow.Clip
  | shambler.Clip
  | worker.Clip;
