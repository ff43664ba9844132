import type { Icons } from '../../kit/definitions';
import { group } from '../../kit/part';
import { sunlit } from '../../kit/stills';
import { BEACON } from '../../models/buildings/beacon';
import { assembled } from '../../models/buildings/building';
import { mireKingHead } from '../../models/horde/mireKing';
import { nest } from '../../models/horde/nest';
import { paleQueenHead } from '../../models/horde/paleQueen';
import { slagRamHead } from '../../models/horde/slagRam';
import { combine } from '../../models/people/pose';
import { bell } from '../../models/props/bell';
import { shard } from '../../models/props/ice';
import { sailboat } from '../../models/props/sailboat';

export default {
  mireKing: sunlit(() => mireKingHead(combine()), 4, -16),
  slagRam: sunlit(() => slagRamHead(combine()), 8, -16),
  paleQueen: sunlit(() => paleQueenHead(combine()).scaled(1.2, 1, 1), 4, -16),
  nest: { model: () => nest(0), yaw: 45 },
  beacon: { model: () => assembled(BEACON).scaled(1.3, 1, 1.3) },
  bell: sunlit(() => bell().turned(0, 0, -12), 10),
  sailboat: { model: sailboat, yaw: -48 },
  ice: sunlit(() =>
    group([-1, 0, 1].map((lean) => shard(0.2, lean ? 0.75 : 1, lean + 1).turned(0, 0, lean * 32))),
  ),
} satisfies Icons;
