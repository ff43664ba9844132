import type { CellTopic, HudTopic } from '../../app/tactics/dueTip';

/** Each is shown once, the first time that it matters. */
export const tipText = {
  topics: {
    cost: 'Ending the turn costs this. Dodge, or stop the strikers',
    prices: 'Each further copy costs more, so mix your defences',
    dawn: 'Dawn follows this round. Those left alive come back as elites',
    boats: 'The next boat lands here, a round from now',
    noRoom: 'The next boat has no room, so those ashore will be promoted',
    tunnel: 'A digger comes up here next round',
    barrel: 'Strike a barrel to spill its oil, or shove it to roll it',
    oiled: 'Oil slows the horde, and any flame runs through all of it',
    burning: 'Fire sets enemies alight, and burns a hero who stays in it',
    iced: 'Whatever is shoved onto ice slides on',
    regrowth: 'Felled trees grow back at dawn',
  } satisfies Record<HudTopic | CellTopic, unknown>,
  named: '{name}: {line}',
  elite: '{badge} elite',
  aim: 'Aim {name} here',
  lift: 'Lift {name}: its weight will slow you',
  find: 'A find! There is time to fetch one of two',
} as const;
