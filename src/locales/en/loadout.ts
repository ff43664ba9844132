import type { Armour } from '../../systems/tactics/content/effects/armours';

export const loadout = {
  title: 'Loadout',
  armour: 'Armour',
  armours: {
    tunic: 'Tunic',
    mail: 'Mail',
    plate: 'Plate',
  } satisfies Record<Armour, unknown>,
  rests: 'Rounds that an ability rests',
  trade: {
    moreHealth: '{count} more health',
    lessHealth: '{count} less health',
    moreSpeed: '{count, plural, one {# more cell} other {# more cells}} a turn',
    lessSpeed: '{count, plural, one {# cell fewer} other {# fewer cells}} a turn',
    moreRest: 'abilities ready {count, plural, one {a round} other {# rounds}} later',
    lessRest: 'abilities ready {count, plural, one {a round} other {# rounds}} sooner',
    both: '{name}: {gains}, but {losses}.',
    one: '{name}: {changes}.',
    plain: '{name}: full speed, and a fair share of health.',
  },
  oneEach: 'One per hero. The island may give more.',
  pack: 'Pack: {name}',
  tooHeavy: 'Too heavy for {hero}',
  burden: 'Carries {pounds} lb, so moves {cells} cells a turn.',
  effects: {
    firepot: '{damage} damage on five cells',
    frostFlask: 'Halts foes on five cells',
    tonic: 'Heals a hero by {heals}',
  },
} as const;
