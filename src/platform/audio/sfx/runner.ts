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

const TUNED = { loudness: 'plain', isTuned: true } as const;
const BLOW = { loudness: 'loud', buzz: [18] } as const;
const MISHAP = { loudness: 'loud', buzz: [70] } as const;
const END = { loudness: 'loud', buzz: [90, 40, 140] } as const;

export const RUNNER_SFX = {
  sidestep: sfx('soft', whoosh(700, 1700, 0.12)),
  kerb: sfx({ loudness: 'soft', buzz: [8] }, knock(230), thud(90, 0.5)),
  jump: sfx('soft', chirp(250, 560, 0.15), whoosh(600, 1800, 0.16, 0.35)),
  land: sfx('soft', thud(85), crunch(1600, 0.09, 0.4)),
  slide: sfx('soft', whoosh(2000, 600, 0.42), crunch(1400, 0.3, 0.4)),
  dive: sfx('soft', chirp(620, 200, 0.14, 0.6), whoosh(2000, 500, 0.15)),
  swing: sfx('plain', whoosh(3200, 800, 0.15), after(0.03, clang(1900, 0.04))),

  gem: sfx(
    { loudness: 'soft', isTuned: true, gap: 0.035 },
    phrase('marimba', 'D5', 0.05, 0.7),
    phrase('marimba', 'D6', 0.03, 0.5),
  ),
  stone: sfx(
    { loudness: 'plain', buzz: [10] },
    thud(110, 0.6),
    clang(1250, 0.3),
    crunch(2600, 0.1, 0.5),
    after(0.06, chirp(330, 520, 0.1, 0.4)),
  ),
  timber: sfx(
    { loudness: 'plain', buzz: [10] },
    thud(130, 0.6),
    clatter(430, 3),
    after(0.06, chirp(440, 700, 0.1, 0.4)),
  ),
  cheer: sfx('plain', chirp(520, 820, 0.09), after(0.1, chirp(640, 1100, 0.16))),
  powerUp: sfx(
    { ...TUNED, buzz: [15] },
    phrase('harp', 'D5 E5 A5 D6 E6 A6', 0.045),
    whoosh(800, 5000, 0.4, 0.25),
  ),
  cache: sfx(
    { ...TUNED, buzz: [12] },
    phrase('marimba', 'D5 A5 D6 E6 A6', 0.04),
    clatter(1500, 5, 0.3),
  ),
  boldWay: sfx(TUNED, phrase('horn', 'D4 A4 - -', 0.09), whoosh(400, 1800, 0.4, 0.2)),
  gust: sfx('plain', whoosh(350, 1500, 0.5), after(0.1, whoosh(1400, 600, 0.35, 0.5))),
  strikeBack: sfx(BLOW, clang(1400, 0.3), after(0.2, thud(70), crunch(2400, 0.3))),
  rush: sfx('plain', whoosh(250, 2400, 0.7), chirp(110, 330, 0.5, 0.3)),
  powerUpEnding: sfx({ ...TUNED, loudness: 'soft' }, phrase('marimba', 'A5 A5 A5', 0.2)),
  powerUpEnded: sfx({ ...TUNED, loudness: 'soft' }, phrase('harp', 'A5 E5 D5 A4', 0.06)),
  multiplier: sfx({ ...TUNED, loudness: 'soft' }, phrase('lute', 'A4 D5 -', 0.06)),
  multiplierLost: sfx('faint', chirp(440, 260, 0.2)),
  nearMiss: sfx('plain', whoosh(3800, 1200, 0.22), chirp(1100, 1500, 0.12, 0.12)),

  bonk: sfx(
    BLOW,
    thud(120),
    knock(420),
    crunch(3000, 0.1, 0.6),
    after(0.04, groan(210, 110, 0.2, 0.8)),
  ),
  smash: sfx(BLOW, thud(80), crunch(3600, 0.28), clatter(380, 5)),
  stumble: sfx(
    MISHAP,
    thud(95),
    clatter(260, 3),
    after(0.12, groan(105, 135, 0.45), groan(140, 118, 0.5, 0.7)),
  ),
  shieldBreak: sfx(
    MISHAP,
    thud(100, 0.8),
    clang(880, 0.7),
    phrase('metal', 'A6 E6 F#6 D6', 0.04, 0.3),
  ),
  crash: sfx(END, thud(62, 1.3), crunch(2800, 0.5), clatter(250, 6)),
  fall: sfx(END, chirp(950, 170, 0.7), after(0.6, thud(60, 0.7), crunch(1300, 0.4, 0.4))),
  caught: sfx(
    END,
    thud(75),
    groan(125, 85, 0.7),
    after(0.1, groan(170, 115, 0.6)),
    after(0.2, groan(98, 70, 0.6)),
  ),
  rumble: sfx(
    { loudness: 'loud', gap: 1, buzz: [30, 30, 30] },
    whoosh(130, 260, 1.3, 2),
    crunch(700, 1, 0.7),
    after(0.2, clatter(170, 7, 0.4)),
  ),

  region: sfx(TUNED, phrase('harp', 'A4 D5 E5 A5 D6', 0.08), whoosh(500, 2500, 0.8, 0.12)),
  count: sfx(TUNED, phrase('marimba', 'A4', 0.12), knock(880, 0.3)),
  go: sfx(TUNED, phrase('marimba', 'A5', 0.2), phrase('marimba', 'E5', 0.2, 0.6)),
  welcome: sfx(
    { loudness: 'plain', buzz: [20, 40, 20] },
    whoosh(900, 1500, 1.2, 0.5),
    chirp(520, 900, 0.2),
    after(0.12, chirp(660, 1150, 0.2)),
    after(0.3, chirp(440, 780, 0.25)),
    after(0.2, clatter(1100, 9, 0.5)),
  ),
  runOver: sfx(TUNED, phrase('lute', 'F4 E4 D4 A3 - -', 0.12)),
  newBest: sfx(
    { ...TUNED, loudness: 'loud', buzz: [20, 40, 20] },
    phrase('horn', 'A3 D4 E4 F#4 - A4 - - -', 0.09),
    phrase('celesta', 'A4 D5 E5 F#5 - A5', 0.09, 0.6),
  ),
};
