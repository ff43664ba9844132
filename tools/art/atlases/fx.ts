import { prefixed, type Atlas } from '../kit/definitions';
import { centred } from '../painted/brushes';
import * as effects from '../painted/vfx';

/** White or nearly so, for the game to tint. Only the flame has its own colours. */
export default {
  quality: 95,
  clips: prefixed('fx', {
    white: { ...centred([8, 8], (context) => context.fillRect(-4, -4, 8, 8)), swatch: true },
    line: { kind: 'painted', size: [8, 16], swatch: true, paint: effects.paintLine },
    glow: centred([96, 96], effects.paintGlow),
    shadow: centred([64, 64], effects.paintShadow),
    ring: centred([128, 128], effects.paintRing),
    puff: { ...centred([64, 64], effects.paintPuff), views: 3 },
    spark: centred([48, 48], effects.paintSpark),
    star: centred([48, 48], effects.paintStar),
    burst: { ...centred([96, 96], effects.paintBurst), frames: 4 },
    slash: { ...centred([96, 128], effects.paintSlash), frames: 4 },
    chip: { ...centred([24, 24], effects.paintChip), views: 3 },
    leaf: centred([24, 24], effects.paintLeaf),
    drop: centred([24, 24], effects.paintDrop),
    flame: { ...centred([48, 64], effects.paintFlame), frames: 6, loop: true },
    glyph: { ...centred([56, 56], effects.paintGlyph), views: effects.GLYPHS.length },
  }),
} satisfies Atlas;
