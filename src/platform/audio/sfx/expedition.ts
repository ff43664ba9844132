import { after, chirp, clang, clatter, crunch, knock, phrase, sfx, thud, whoosh } from './sfx';

const BLOW = { loudness: 'plain', gap: 0.07, tires: true } as const;
const EARTHWORK = { loudness: 'loud', gap: 0.15, buzz: [35] } as const;

/** The harpooner, the alchemist and the mason, and what an expedition adds. */
export const EXPEDITION_SFX = {
  // The shaft leaves, and its line whirrs out after it.
  harpoonThrow: sfx(
    BLOW,
    whoosh(700, 2400, 0.2),
    knock(260, 0.6),
    after(0.06, clatter(1100, 5, 0.2)),
  ),
  reel: sfx(
    { loudness: 'plain', gap: 0.2 },
    phrase('lute', 'E2', 0.08),
    ...[0, 1, 2, 3, 4, 5].map((click) =>
      after(0.06 + 0.045 * click, knock(560 + 70 * click, 0.55)),
    ),
    after(0.08, whoosh(1600, 500, 0.32, 0.6)),
  ),
  grapple: sfx(
    { loudness: 'plain', gap: 0.2, buzz: [15] },
    whoosh(900, 3000, 0.14, 0.7),
    after(0.13, clang(1250, 0.6), knock(420, 0.6)),
    after(0.2, chirp(220, 780, 0.26, 0.6), whoosh(500, 1800, 0.3, 0.6)),
  ),
  net: sfx(
    { loudness: 'plain', gap: 0.15 },
    ...[0, 0.08, 0.16].map((at) => after(at, whoosh(2000 - 4000 * at, 800, 0.12, 0.7))),
    after(0.26, crunch(1200, 0.14, 0.6), clatter(380, 4, 0.6)),
  ),
  vialBreak: sfx(
    BLOW,
    crunch(8000, 0.09, 0.6),
    phrase('metal', 'G7 D7 A7 E7', 0.028, 0.35),
    after(0.07, chirp(150, 380, 0.09, 0.7), crunch(900, 0.16, 0.4)),
  ),
  // Two notes cross, as the two figures do.
  swap: sfx(
    { loudness: 'plain', gap: 0.2 },
    clang(2500, 0.25),
    whoosh(500, 2600, 0.3, 0.6),
    after(0.04, chirp(330, 1320, 0.24, 0.6), chirp(1320, 330, 0.24, 0.6)),
    after(0.28, chirp(500, 1000, 0.05, 0.7), knock(800, 0.4)),
  ),
  maul: sfx(
    { ...BLOW, buzz: [25] },
    thud(72, 1.2),
    knock(210),
    crunch(1700, 0.2, 0.8),
    after(0.08, clatter(480, 3, 0.3)),
  ),
  groundRise: sfx(
    EARTHWORK,
    thud(60),
    whoosh(160, 620, 0.5, 1.2),
    chirp(70, 210, 0.45, 0.6),
    after(0.06, clatter(230, 5, 0.4)),
    after(0.42, thud(120, 0.8), knock(380, 0.7)),
  ),
  groundSink: sfx(
    EARTHWORK,
    knock(380, 0.7),
    crunch(1400, 0.5, 0.8),
    chirp(230, 60, 0.45, 0.7),
    after(0.4, thud(54, 1.3), clatter(190, 5, 0.5)),
  ),
  aegis: sfx(
    { loudness: 'plain', isTuned: true, gap: 0.25 },
    whoosh(1500, 5000, 0.4, 0.15),
    phrase('harp', 'A4 E5 A5', 0.05),
    after(0.15, phrase('bell', 'E6', 0.2, 0.5)),
  ),
  stamp: sfx(
    { loudness: 'plain', gap: 0.12, buzz: [20] },
    thud(115),
    knock(300),
    crunch(2400, 0.06, 0.5),
    after(0.16, chirp(360, 620, 0.05, 0.3)),
  ),
};
