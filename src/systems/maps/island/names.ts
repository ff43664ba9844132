import { pickOne, type RandomStream } from '../../core/random';
import type { Landscape } from './landscapes';

/** In the order of `Side`. */
export const LANDING_NAMES = ['east', 'south', 'west', 'north'];
const NAME_BEGINNINGS = (
  'Gull Otter Heron Raven Badger Kestrel Thistle Bramble Lantern Anchor Beacon Ember ' +
  'Widow’s Tinker’s Smuggler’s Pilgrim’s Crooked Lonely Windy Hollow Amber Copper Whistling Sleepy'
).split(' ');

export function nameIsland(random: RandomStream, { nameEndings }: Landscape): string {
  return `${pickOne(random, NAME_BEGINNINGS)} ${pickOne(random, nameEndings)}`;
}
