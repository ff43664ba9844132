import {
  after,
  chirp,
  clang,
  clatter,
  crunch,
  sfx,
  groan,
  knock,
  phrase,
  thud,
  whoosh,
} from './sfx';
import type { Layer } from './sfx';

const CHORE = { loudness: 'faint', gap: 0.22, tires: true } as const;
const BUSTLE = { loudness: 'soft', gap: 0.3, tires: true } as const;
const FRAY = { loudness: 'plain', gap: 0.07, tires: true } as const;
const TUNED = { loudness: 'plain', isTuned: true, gap: 0.25 } as const;
const HEAVY = { loudness: 'loud', gap: 0.15, buzz: [45] } as const;

const twang = (note: string): Layer[] => phrase('lute', note, 0.05);

export const TACTICS_SFX = {
  select: sfx('soft', chirp(480, 720, 0.07), knock(960, 0.4)),
  deselect: sfx('faint', chirp(600, 420, 0.07)),
  order: sfx({ loudness: 'soft', gap: 0.1 }, phrase('marimba', 'G5 C6', 0.05)),
  aim: sfx('faint', knock(1150), chirp(700, 900, 0.05, 0.4)),
  undo: sfx('soft', whoosh(2200, 600, 0.18, 0.5), phrase('marimba', 'C6 G5 C5', 0.045)),
  turnView: sfx('faint', whoosh(400, 1100, 0.25)),
  ghostHeld: sfx('soft', whoosh(800, 1800, 0.12, 0.5), chirp(330, 520, 0.1)),
  ghostMoved: sfx({ ...CHORE, gap: 0.05 }, knock(900)),
  ghostBlocked: sfx({ ...CHORE, gap: 0.05 }, knock(260)),
  ghostTurned: sfx('soft', clatter(700, 3)),

  chop: sfx(CHORE, knock(340), crunch(2600, 0.06, 0.5)),
  quarry: sfx(CHORE, clang(1500, 0.4), crunch(3600, 0.05, 0.6)),
  hammer: sfx(CHORE, knock(520), clang(1050, 0.12)),
  treeFell: sfx(BUSTLE, whoosh(1800, 700, 0.4, 0.5), after(0.28, thud(80), clatter(240, 3))),
  rockSplit: sfx(BUSTLE, crunch(2200, 0.3), clatter(560, 4)),
  stocked: sfx(
    { ...BUSTLE, loudness: 'faint' },
    clatter(420, 2),
    after(0.05, phrase('marimba', 'C6', 0.05, 0.5)),
  ),
  treasure: sfx(TUNED, thud(120, 0.5), phrase('celesta', 'C6 F6 G6 C7', 0.06)),
  door: sfx(BUSTLE, knock(280), after(0.07, thud(120, 0.6))),
  sitePlaced: sfx(
    { loudness: 'plain', gap: 0.1, buzz: [12] },
    thud(110),
    knock(380),
    after(0.09, knock(470, 0.7)),
  ),
  built: sfx({ ...TUNED, tires: true }, thud(100, 0.7), phrase('marimba', 'F4 C5 F5 A5', 0.07)),
  upgraded: sfx(TUNED, clang(700, 0.4), phrase('harp', 'F4 A4 C5 F5 A5 C6', 0.055)),
  sold: sfx('plain', clatter(330, 4), after(0.12, phrase('metal', 'C7 G6 E7', 0.05, 0.25))),
  collapse: sfx(HEAVY, thud(58, 1.2), crunch(1900, 0.8), after(0.08, clatter(210, 8))),
  lift: sfx('soft', knock(260, 0.7), chirp(170, 300, 0.16)),
  drop: sfx('soft', thud(95), clatter(300, 2)),
  fade: sfx(BUSTLE, whoosh(3000, 900, 0.5, 0.4), chirp(880, 440, 0.4, 0.4)),

  draw: sfx('soft', whoosh(2200, 5200, 0.18, 0.6), after(0.1, clang(2100, 0.3))),
  sheathe: sfx('soft', whoosh(4200, 1500, 0.16, 0.6), after(0.14, knock(520))),
  heave: sfx('plain', whoosh(900, 280, 0.24)),
  sweep: sfx('plain', whoosh(700, 3000, 0.32), after(0.12, clang(1700, 0.08))),
  bowDrawn: sfx('faint', whoosh(500, 1100, 0.2), clatter(800, 3, 0.3)),
  quake: sfx(HEAVY, thud(52, 1.4), crunch(900, 0.7, 1.5), after(0.1, clatter(170, 5, 0.5))),
  winch: sfx(CHORE, clatter(620, 4)),
  arrow: sfx({ ...FRAY, loudness: 'soft' }, twang('G3'), whoosh(3400, 1600, 0.16, 0.5)),
  bolt: sfx(FRAY, twang('G2'), knock(300), whoosh(2200, 800, 0.22, 0.6)),
  boulder: sfx(FRAY, knock(170), thud(80, 0.8), whoosh(300, 800, 0.45)),
  spit: sfx({ ...FRAY, loudness: 'soft' }, chirp(260, 760, 0.09), whoosh(1200, 2600, 0.14, 0.6)),
  claw: sfx(FRAY, groan(150, 190, 0.14, 0.8), after(0.04, whoosh(2000, 700, 0.13))),
  blast: sfx(HEAVY, chirp(500, 90, 0.1), thud(60, 1.2), crunch(2600, 0.55)),
  hit: sfx(FRAY, thud(130), knock(400, 0.7), crunch(3000, 0.08, 0.6)),
  blocked: sfx(FRAY, clang(760, 0.8), knock(330)),
  heroHurt: sfx({ ...FRAY, buzz: [30] }, thud(105), clang(560, 0.35), chirp(380, 220, 0.14, 0.6)),
  wallHit: sfx(FRAY, thud(85), crunch(1500, 0.16, 0.7), clatter(230, 2)),
  spikes: sfx(FRAY, clang(1400), whoosh(2500, 5000, 0.07), thud(140, 0.6)),
  splash: sfx(
    FRAY,
    chirp(180, 520, 0.1, 0.7),
    crunch(5000, 0.55, 0.7),
    after(0.16, chirp(500, 900, 0.06, 0.25)),
  ),
  heal: sfx({ ...TUNED, loudness: 'soft' }, phrase('celesta', 'A5 C6 E6 A6', 0.07)),
  shove: sfx(FRAY, thud(100), whoosh(1100, 350, 0.28)),
  pinned: sfx('plain', knock(480), phrase('lute', 'E3 E3 E3', 0.035, 0.6)),
  wade: sfx({ ...BUSTLE, gap: 0.25 }, whoosh(2400, 700, 0.35, 0.4), groan(115, 145, 0.4)),
  slain: sfx({ ...FRAY, gap: 0.1 }, groan(200, 80, 0.28), after(0.2, thud(90, 0.6))),
  boardKill: sfx(
    { ...TUNED, buzz: [20, 30, 45] },
    thud(62, 1.1),
    after(0.05, phrase('marimba', 'A4 E5 A5', 0.06), phrase('celesta', 'A5 E6 A6', 0.06, 0.5)),
  ),
  promoted: sfx(
    { ...TUNED, gap: 0.5 },
    groan(90, 170, 0.4, 0.7),
    after(0.12, phrase('horn', 'A2 D#3 -', 0.14, 0.7)),
    after(0.4, clang(620), thud(70)),
  ),
  dig: sfx(CHORE, crunch(1100, 0.16), clang(900, 0.1), after(0.14, whoosh(1500, 600, 0.14, 0.3))),
  sprout: sfx(
    { ...BUSTLE, gap: 0.5 },
    whoosh(900, 2600, 0.35, 0.4),
    phrase('harp', 'F4 A4 C5 F5', 0.07, 0.6),
  ),
  heroFell: sfx(
    { ...TUNED, loudness: 'loud', buzz: [80, 40, 80] },
    thud(70),
    clang(420),
    phrase('horn', 'E4 C4 A3 - -', 0.16, 0.6),
  ),

  toss: sfx('soft', whoosh(500, 1400, 0.25), chirp(400, 700, 0.2, 0.2)),
  flames: sfx(
    HEAVY,
    clatter(900, 3, 0.5),
    thud(70),
    whoosh(300, 1500, 0.7),
    after(0.2, clatter(1500, 7, 0.25)),
  ),
  frost: sfx(
    'plain',
    crunch(7000, 0.2, 0.5),
    phrase('metal', 'E7 B6 G7 D7 A6', 0.045, 0.35),
    whoosh(5000, 2200, 0.6, 0.3),
  ),
  fizz: sfx(
    'soft',
    clang(2300, 0.3),
    chirp(300, 700, 0.06),
    after(0.07, chirp(420, 950, 0.06)),
    after(0.14, chirp(560, 1250, 0.06)),
  ),

  roar: sfx(
    { ...HEAVY, gap: 1 },
    thud(50),
    groan(70, 105, 0.9),
    groan(106, 140, 0.8, 0.7),
    whoosh(300, 700, 1, 0.5),
  ),
  charge: sfx(
    HEAVY,
    ...[0, 0.09, 0.2, 0.29].map((at) => after(at, thud(75), knock(190))),
    whoosh(250, 1100, 0.5, 0.7),
  ),
  dazed: sfx('plain', clang(330), after(0.15, phrase('marimba', 'E6 C6 E6 C6 E6', 0.08, 0.4))),
  ward: sfx(FRAY, phrase('celesta', 'B5 F6', 0.02), chirp(300, 220, 0.2, 0.6)),
  rise: sfx(FRAY, crunch(800, 0.4), groan(80, 160, 0.5), clatter(200, 3, 0.4)),
  squelch: sfx(
    HEAVY,
    thud(70),
    chirp(420, 80, 0.2),
    crunch(1400, 0.5),
    after(0.12, chirp(160, 480, 0.08, 0.5)),
  ),
  spring: sfx(
    { ...FRAY, buzz: [20] },
    knock(300),
    clang(520, 0.25),
    ...[0, 1, 2, 3].map((bounce) =>
      after(
        0.02 + 0.075 * bounce,
        chirp(170 + 45 * bounce, 520 + 30 * bounce, 0.12, 0.7 ** bounce),
      ),
    ),
  ),
  roll: sfx(
    FRAY,
    whoosh(160, 320, 0.5, 0.8),
    ...[0, 0.1, 0.21, 0.33, 0.46].map((at) =>
      after(at, knock(210 - 80 * at, 0.9 - at), thud(85, 0.3)),
    ),
  ),
  spill: sfx(
    FRAY,
    crunch(2000, 0.14),
    clatter(280, 3),
    ...[0.12, 0.23, 0.35].map((at) => after(at, chirp(110 + 160 * at, 300 + 300 * at, 0.09, 0.9))),
  ),
  slick: sfx(
    BUSTLE,
    crunch(700, 0.18, 0.5),
    chirp(130, 320, 0.09),
    after(0.1, chirp(170, 400, 0.07, 0.6)),
  ),
  ignite: sfx(
    { ...FRAY, gap: 0.16 },
    thud(64, 0.5),
    whoosh(220, 1700, 0.42),
    after(0.16, clatter(1700, 5, 0.2)),
  ),
  scorch: sfx({ ...FRAY, loudness: 'soft' }, whoosh(5200, 3400, 0.26, 0.5), clatter(1400, 4, 0.35)),
  glaze: sfx(BUSTLE, crunch(7500, 0.1, 0.3), phrase('metal', 'A6 E7 B6 G7', 0.035, 0.35)),
  slide: sfx(FRAY, whoosh(3600, 6200, 0.42, 0.45), chirp(700, 1500, 0.4, 0.4), clang(2600, 0.1)),
  drum: sfx(
    { loudness: 'plain', gap: 0.6 },
    ...[0, 0.16, 0.24, 0.32].map((at) => after(at, thud(150, 0.7), crunch(3400, 0.07, 0.3))),
    after(0.48, thud(92, 1.2), crunch(2600, 0.12, 0.35)),
  ),
  drumBurst: sfx(
    FRAY,
    thud(140),
    crunch(4200, 0.16),
    chirp(240, 70, 0.35, 0.8),
    after(0.2, clatter(520, 3, 0.5)),
  ),
  burrow: sfx(
    { ...FRAY, gap: 0.2 },
    ...[0, 0.11, 0.22, 0.33].map((at) =>
      after(at, crunch(1500 - 2600 * at, 0.13), clang(950, 0.1 - at / 4)),
    ),
    chirp(200, 70, 0.5, 0.5),
  ),
  unearth: sfx(
    { ...FRAY, gap: 0.2, buzz: [25] },
    whoosh(120, 420, 0.28),
    after(0.18, thud(75), crunch(1700, 0.3), chirp(220, 620, 0.1, 0.5)),
    after(0.3, clatter(190, 4, 0.5)),
  ),
  caw: sfx(
    { loudness: 'plain', gap: 0.35, tires: true },
    ...[0, 0.22].map((at) =>
      after(at, groan(520, 380, 0.15), groan(551, 395, 0.15, 0.7), whoosh(1700, 1200, 0.15, 0.2)),
    ),
  ),
  swoop: sfx(
    FRAY,
    groan(600, 440, 0.12, 0.7),
    whoosh(3200, 700, 0.26),
    after(0.2, knock(1100, 0.6)),
  ),
  feathers: sfx(
    FRAY,
    groan(680, 300, 0.2),
    ...[0.08, 0.16, 0.26].map((at) => after(at, whoosh(1300, 700, 0.07, 0.6 - at))),
  ),
  bell: sfx(TUNED, phrase('bell', 'A4', 0.3), knock(300, 0.5)),
  peal: sfx(
    { ...TUNED, loudness: 'loud', buzz: [20, 40, 20] },
    phrase('bell', 'A5 E5 D5 A4', 0.26),
  ),

  duskNears: sfx({ ...TUNED, loudness: 'soft' }, phrase('bell', 'E5 E5', 0.45)),
  dusk: sfx(
    { ...TUNED, loudness: 'loud', buzz: [40, 80, 40] },
    phrase('horn', 'A2 - E3 - - -', 0.22),
    phrase('bell', 'A4', 0.5, 0.4),
    thud(55),
  ),
  yourTurn: sfx({ ...TUNED, loudness: 'soft' }, phrase('harp', 'E5 A5', 0.09)),
  theirTurn: sfx('soft', thud(90), after(0.13, thud(70))),
  dawn: sfx(
    { ...TUNED, loudness: 'loud' },
    phrase('flute', 'C5 F5 G5 A5 - - -', 0.13),
    phrase('harp', 'F3 C4 F4 A4 C5 F5', 0.1, 0.6),
  ),
};
