/** What each colour means on the board. A shape always goes with it. */
export const COLOUR = {
  selected: 0xffd84a,
  reach: 0x62c4ff,
  aim: 0xffb03c,
  danger: 0xff4a4a,
  /** Danger's signs in the air: pale enough to read for those who see red as dark. */
  hurt: 0xff9484,
  threat: 0xd678ff,
  ice: 0x9ff0ff,
  fire: 0xff8a2a,
  oil: 0xb9a4f5,
  fits: 0x7dff6a,
  range: 0xffe680,
  healing: 0x7dffb0,
  /** The two sides, on rings and labels. Red is kept for the horde's blows, and gold for the player's. */
  friend: 0x3d9bff,
  friendOutline: 0xa8e4ff,
  horde: 0xd257ff,
  elite: 0xffc531,
  route: 0xff5f52,
  wood: 0xffc070,
  stone: 0xdcdcf0,
  gem: 0x66ecff,
};
