import { after, chirp, sfx, knock, phrase, thud, whoosh } from './sfx';

const NEWS = { loudness: 'plain', isTuned: true, gap: 0.15, buzz: [15] } as const;

export const MENU_SFX = {
  press: sfx('soft', knock(620), chirp(330, 440, 0.05, 0.5)),
  focus: sfx('faint', knock(900, 0.6)),
  switchOn: sfx({ loudness: 'soft', buzz: [20] }, knock(620), chirp(440, 880, 0.08)),
  open: sfx('faint', whoosh(700, 2000, 0.16, 0.6), after(0.04, phrase('harp', 'D5 A5', 0.05, 0.3))),
  close: sfx('faint', whoosh(1800, 600, 0.14, 0.6), after(0.03, chirp(440, 300, 0.08, 0.3))),
  refuse: sfx(
    { loudness: 'plain', gap: 0.25, buzz: [12, 50, 12] },
    phrase('lute', 'Eb3 C3 -', 0.09),
    knock(240, 0.6),
  ),
  notice: sfx({ loudness: 'soft', isTuned: true }, phrase('marimba', 'A5 E5', 0.11)),
  purchase: sfx(
    NEWS,
    phrase('metal', 'A6 D7 B6', 0.04, 0.25),
    after(0.1, phrase('celesta', 'A5 D6 -', 0.08)),
  ),
  goal: sfx(NEWS, phrase('marimba', 'A4 D5 E5 F#5'), after(0.28, phrase('celesta', 'A5 - -'))),
  star: sfx(NEWS, thud(110, 0.6), phrase('celesta', 'D6 A6', 0.05), whoosh(3000, 7000, 0.35, 0.12)),
  unlock: sfx(
    { ...NEWS, loudness: 'loud' },
    knock(400),
    after(0.08, phrase('harp', 'D4 A4 D5 F#5 A5 D6', 0.055, 0.7)),
    after(0.4, phrase('horn', 'D4 - -', 0.16, 0.5), phrase('celesta', 'F#6')),
  ),
};
