import { after, chirp, clang, knock, phrase, sfx, thud, whoosh } from './sfx';

const NEWS = { loudness: 'plain', isTuned: true, gap: 0.3 } as const;

/** Boons are taken by day, so those are in F. They act, and wagers are laid, to the night's A minor. */
export const BOON_SFX = {
  boonTaken: sfx(
    { ...NEWS, buzz: [15, 40, 25] },
    thud(100, 0.6),
    phrase('harp', 'C5 F5 G5 A5', 0.06),
    after(0.24, phrase('celesta', 'C6 - F6 - -', 0.07), whoosh(3000, 7000, 0.45, 0.1)),
  ),
  boonActs: sfx(
    { loudness: 'soft', isTuned: true, gap: 0.14, tires: true },
    phrase('celesta', 'A5 E6', 0.045),
    chirp(440, 880, 0.07, 0.25),
  ),
  wager: sfx(
    { ...NEWS, loudness: 'loud', buzz: [20, 60, 50] },
    // A coin rings down, and the night answers.
    ...[0, 0.11, 0.19, 0.24].map((at) => after(at, clang(1760, 0.4 - at), knock(700, 0.4))),
    after(0.32, thud(58, 1.1), phrase('horn', 'A2 C3 E3 - -', 0.12, 0.8)),
  ),
};
