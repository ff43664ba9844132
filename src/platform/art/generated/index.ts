// Written by `npm run art`. Change the definitions in tools/art instead.
import * as fx from './fx';
import * as knight from './knight';
import * as shambler from './shambler';
import * as worker from './worker';

export const ATLASES = {
  fx: fx.FILES,
  knight: knight.FILES,
  shambler: shambler.FILES,
  worker: worker.FILES,
} as const;

export type AtlasName = keyof typeof ATLASES;

export type ClipName = fx.Clip | knight.Clip | shambler.Clip | worker.Clip;
