import { secondsToLand } from '../../app/tactics/boardKills';
import { ACTION_LOOKS } from '../../app/tactics/looks/actions';
import { ENEMY_LOOKS } from '../../app/tactics/looks/enemies';
import { PATCH_LOOKS } from '../../app/tactics/looks/patches';
import { DEPOSIT_LOOKS } from '../../app/tactics/looks/props';
import { STATUS_LOOKS } from '../../app/tactics/looks/statuses';
import type { Parts } from '../../app/tactics/parts';
import { statureOf } from '../../app/tactics/picking';
import { LEVEL_PIXELS } from '../../app/tactics/Projection';
import { groundHeight, type Vertex } from '../../app/tactics/terrainGeometry';
import { lively } from '../../platform/presentation';
import { clamp, smoothstep } from '../../systems/core/numbers';
import { pointBetween, samePoint, type Point } from '../../systems/core/point';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { Building } from '../../systems/tactics/building/building';
import { footprintOf, middleOf } from '../../systems/tactics/building/footprint';
import { isBoardKill } from '../../systems/tactics/combat/isBoardKill';
import { structureOf } from '../../systems/tactics/content/buildings';
import type { BattleEvent } from '../../systems/tactics/events';
import { findsOf } from '../../systems/tactics/finds';
import { byId, cellOf } from '../../systems/tactics/lookup';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { Enemy } from '../../systems/tactics/units';
import { WHITE } from '../drawing/colour';
import { Particles, type Burst, type ParticleOrigin, type Projected } from '../drawing/Particles';
import { PopNumbers } from '../drawing/PopNumbers';
import type { AnimationCues } from './AnimationCues';
import { BURSTS } from './bursts';
import { DEPTH } from './DrawOrder';
import {
  corpse,
  flightToCounter,
  killTally,
  missileFlight,
  ripple,
  rollingBarrel,
  rubble,
  slash,
  sunburst,
  wisp,
  type Flourish,
} from './flourishes';
import { TUNNEL_SECONDS } from './MoundsView';
import { COLOUR } from './palette';
import type { PatchesView } from './PatchesView';
import type { SceneryHeights } from './SceneryHeights';
import type { Stage } from './Stage';

type Handlers = { [Type in BattleEvent['type']]?: (event: BattleEvent & { type: Type }) => void };

const GOODS_ART = { wood: 'props/logs', stone: 'props/stones', gem: 'props/gem' } as const;
const SHAKE_SECONDS = 0.3;
const WISP_SECONDS = 0.35;
/** Kills by the board that come within `seconds` are one chain, and are shown `gap` seconds apart. */
const CHAIN = { seconds: 0.6, gap: 0.18 };
/** The seconds that a barrel takes over a cell. */
const ROLL_SECONDS = 0.09;
/** Changed ground spreads a cell every `gap` seconds, but is never more than `most` behind the rules. */
const SPREAD = { gap: 0.035, most: 0.5 };
/** The height of a chest, in levels. */
const CHEST = 1.3;

/** Answers each of the battle's events with motion. */
export class BattleVfx {
  private readonly particles = new Particles();
  private readonly numbers = new PopNumbers();
  private flourishes: (Flourish & { born: number })[] = [];
  private chain = { count: 0, at: -Infinity };
  /** When the last barrel stops rolling, and when the last cell of ground is seen to change. */
  private rolledAt = -Infinity;
  private spreadAt = -Infinity;
  private roll?: BattleEvent & { type: 'rolled' };
  private shaken = { at: -Infinity, pixels: 0 };

  constructor(
    private readonly parts: Parts<'controller' | 'camera' | 'counters'>,
    private readonly cues: AnimationCues,
    private readonly scenery: SceneryHeights,
    private readonly patches: PatchesView,
    private readonly now: () => number,
  ) {}

  /** How far the camera is thrown off, in CSS pixels. */
  get shake(): Point {
    const age = this.now() - this.shaken.at;
    if (age > SHAKE_SECONDS) return { x: 0, y: 0 };
    const reach = lively(this.shaken.pixels) * (1 - age / SHAKE_SECONDS);
    return { x: Math.sin(age * 83) * reach, y: Math.cos(age * 67) * reach };
  }

  onEvent(event: BattleEvent): void {
    (this.handlers[event.type] as ((event: BattleEvent) => void) | undefined)?.(event);
  }

  draw(stage: Stage): void {
    const now = this.now();
    this.flourishes = this.flourishes.filter(({ born, seconds }) => now < born + seconds);
    for (const { born, seconds, draw } of this.flourishes)
      // A frame can be drawn up to a tick before the moment of the event.
      if (born - now <= 1 / TICKS_PER_SECOND + 1e-6) draw(stage, Math.max(0, now - born) / seconds);
    const { projection } = stage;
    const projecting =
      (depth: number, scale: number) =>
      ({ x, y, z }: ParticleOrigin): Projected => ({
        x: projection.worldX(x, y),
        y: projection.worldY(x, y, z),
        scale,
        depth,
      });
    this.particles.draw(stage.painter, now, projecting(DEPTH.air, 1));
    this.numbers.draw(stage.painter, now, projecting(DEPTH.signs + 2, 0.85 * stage.signScale));
  }

  private readonly handlers: Handlers = {
    ordered: ({ at }) => this.add(ripple(at, 1.2, WHITE)),
    worked: ({ target, at }) => {
      const deposit = byId(this.parts.controller.battle.deposits, target);
      this.cues.mark('shaken', target);
      this.burst(BURSTS[deposit ? DEPOSIT_LOOKS[deposit.kind].worked.burst : 'woodChips'], at, 0.8);
    },
    depleted: ({ deposit }) => {
      this.burst(BURSTS.dust, deposit);
      const { depleted, height } = DEPOSIT_LOOKS[deposit.kind];
      this.burst(BURSTS[depleted.burst], deposit, (height * 0.6) / LEVEL_PIXELS);
    },
    regrew: ({ deposit }) => {
      this.cues.mark('grew', deposit.id);
      this.burst(BURSTS.leaves, deposit, 2, 0.6);
    },
    dug: ({ at }) => {
      this.burst(BURSTS.earth, at, 0.3, 0.25);
      const isOut = findsOf(this.parts.controller.battle).some(
        (find) => samePoint(find, at) && find.buried === undefined,
      );
      if (isOut) this.burst(BURSTS.stars, at, 1, 0.25);
    },
    promoted: ({ enemy, from, at }) => {
      this.cues.mark('promoted', enemy);
      this.add(wisp(from, at, WISP_SECONDS));
      this.add(sunburst(at, 50, COLOUR.elite), WISP_SECONDS);
      this.add(ripple(at, 2.2, COLOUR.horde), WISP_SECONDS);
    },
    stocked: ({ at, goods, gems }) => {
      const gains = (['wood', 'stone', 'gem'] as const).flatMap((name) => {
        const amount = name === 'gem' ? gems : goods[name];
        return amount > 0 ? { name, amount } : [];
      });
      gains.forEach(({ name, amount }, index) => {
        const { camera, counters } = this.parts;
        this.numbers.add(`+${amount}`, COLOUR[name], this.over(at, 2.6), this.now() + index * 0.35);
        this.add(
          flightToCounter(
            GOODS_ART[name],
            at,
            () => counters[name] && camera.toWorld(counters[name]),
          ),
        );
      });
    },
    workerJoined: ({ at }) => this.burst(BURSTS.stars, at, 1),
    workerLeft: ({ at }) => this.burst(BURSTS.dust, at),
    sheltered: ({ at }) => this.burst(BURSTS.dust, at, 0.5),
    emerged: ({ at }) => this.burst(BURSTS.dust, at, 0.5),
    sitePlaced: ({ building }) => this.burstOver(building, BURSTS.dust),
    built: ({ building }) => this.celebrate(building),
    upgraded: ({ building }) => this.celebrate(building),
    sold: ({ building }) => this.burstOver(building, BURSTS.dust),
    cancelled: ({ building }) => this.burstOver(building, BURSTS.dust),
    rolled: (event) => (this.roll = event),
    groundChanged: ({ at, kind }) => {
      const start = Math.max(this.now(), this.rolledAt);
      this.spreadAt = clamp(this.spreadAt + SPREAD.gap, start, start + SPREAD.most);
      this.patches.noteChange(at, this.spreadAt);
      if (kind) this.burst(BURSTS[PATCH_LOOKS[kind].burst], at, 0.2, this.spreadAt - this.now());
    },
    burrowed: ({ from, to }) => {
      const puffs = rangeBetween(from, to);
      for (let puff = 0; puff <= puffs; puff++) {
        const share = puff / Math.max(1, puffs);
        this.burst(
          BURSTS.earth,
          pointBetween(from, to, smoothstep(share)),
          0.2,
          share * TUNNEL_SECONDS,
        );
      }
    },
    surfaced: ({ enemy }) => {
      this.cues.mark('surfaced', enemy.id);
      for (const burst of [BURSTS.earth, BURSTS.dust]) this.burst(burst, enemy, 0.3);
      this.jolt(4);
    },
    destroyed: ({ building }) => {
      if (structureOf(building.kind).spills) {
        this.breakBarrel(building);
        return;
      }
      this.burstOver(building, BURSTS.smoke);
      this.burstOver(building, BURSTS.debris);
      for (const cell of footprintOf(building)) this.add(rubble(cell));
      this.jolt(7);
    },
    lifted: ({ at }) => this.burst(BURSTS.dust, at),
    dropped: ({ at }) => this.burst(BURSTS.dust, at),
    salvageFaded: ({ at }) => this.burst(BURSTS.ghostly, at),
    acted: ({ hero: id, action, cells }) => {
      const hero = byId(this.parts.controller.battle.heroes, id);
      if (!hero) return;
      const { flourish, burst } = ACTION_LOOKS[action];
      for (const cell of cells) {
        if (burst) this.burst(BURSTS[burst], cell, 0.3);
        if (flourish === 'slash') this.add(slash({ ...hero }, cell));
      }
      if (flourish === 'shockwave') {
        this.add(ripple(hero, 3.6, COLOUR.aim));
        this.jolt(6);
      }
    },
    aimed: ({ building }) => this.cues.mark('fired', building),
    shot: ({ shooter, missile, from, to, ticks }) => {
      const building = byId(this.parts.controller.battle.buildings, shooter);
      const muzzle = building ? (this.scenery.heightOf(building) * 0.7) / LEVEL_PIXELS : CHEST;
      this.add(
        missileFlight(
          missile,
          this.over(from, muzzle),
          this.over(to, CHEST),
          ticks / TICKS_PER_SECOND,
        ),
      );
    },
    shipped: ({ at }) => {
      this.burst(BURSTS.stars, at, 2);
      this.add(ripple(at, 4, COLOUR.selected));
    },
    leapt: ({ from, to }) => {
      this.burst(BURSTS.dust, from);
      this.add(ripple(to, 1.6, WHITE));
    },
    groundShifted: ({ at }) => {
      this.burst(BURSTS.stoneChips, at);
      this.burst(BURSTS.smoke, at);
    },
    charged: ({ from, to }) => {
      const cells = rangeBetween(from, to);
      for (let cell = 0; cell <= cells; cell++)
        this.burst(BURSTS.smoke, pointBetween(from, to, cell / cells), 0.2, (0.2 * cell) / cells);
    },
    statusApplied: ({ status, at }) => {
      for (const burst of STATUS_LOOKS[status].bursts) this.burst(BURSTS[burst], at, CHEST);
    },
    raised: ({ enemy }) => {
      this.cues.mark('landed', enemy.id);
      this.burst(BURSTS.slime, enemy, 0.3);
    },
    struck: ({ enemy: id, cells }) => {
      const enemy = byId(this.parts.controller.battle.enemies, id);
      const impact = enemy && ENEMY_LOOKS[enemy.kind].impact;
      if (impact) {
        for (const cell of cells) this.burst(BURSTS[impact], cell, 0.3);
        this.jolt(10);
      }
      for (const cell of cells) this.add(ripple(cell, 1.2, COLOUR.danger));
    },
    burst: ({ at, cells }) => {
      for (const cell of [at, ...cells]) this.burst(BURSTS.slime, cell, 0.5);
      this.burst(BURSTS.ghostly, at, 1);
      this.add(ripple(at, 3.6, 0xb6ff5c));
      this.jolt(8);
    },
    harmed: ({ target, at, harm }) => {
      this.burst(BURSTS.sparks, at, CHEST);
      if (harm.cause === 'water' || harm.amount === 0) return;
      this.cues.mark('hurt', target);
      this.burst(BURSTS.impact, at, CHEST);
      this.jolt(Math.min(5, 1 + harm.amount * 0.6));
    },
    healed: ({ at }) => this.burst(BURSTS.healing, at, 0.5),
    shoved: ({ from }) => this.burst(BURSTS.dust, from),

    landed: ({ enemy }) => {
      this.cues.mark('landed', enemy.id);
      this.burst(BURSTS.ghostly, enemy, 0.4);
    },
    withdrew: ({ enemy }) => this.burst(BURSTS.ghostly, enemy, 0.8),
    slain: (event) => {
      const { enemy, cause } = event;
      const isDrowned = cause === 'water';
      this.add(corpse(enemy, isDrowned));
      this.burst(
        isDrowned ? BURSTS.splash : BURSTS.ghostly,
        enemy,
        0.3,
        isDrowned ? secondsToLand(enemy) : 0.7,
      );
      if (isBoardKill(event)) this.markBoardKill(enemy);
    },
    heroFell: ({ hero }) => this.cues.mark('fell', hero),
    won: () => {
      for (const building of this.parts.controller.battle.buildings) this.celebrate(building);
    },
  };

  private over({ x, y }: Point, levels: number): Vertex {
    return { x, y, z: groundHeight(this.parts.controller.battle.board, { x, y }) + levels };
  }

  private add(flourish: Flourish, delay = 0): void {
    this.flourishes.push({ ...flourish, born: this.now() + delay });
  }

  private burst(burst: Burst, at: Point, levels = 0.1, delay = 0): void {
    this.particles.emit(burst, this.over(at, levels), this.now() + delay);
  }

  private burstOver(building: Building, burst: Burst): void {
    for (const cell of footprintOf(building)) this.burst(burst, cell);
  }

  /** It has broken where it stopped, and is seen to roll there first. */
  private breakBarrel(barrel: Building): void {
    const from = this.roll?.building === barrel.id ? this.roll.from : barrel;
    const seconds = rangeBetween(from, barrel) * ROLL_SECONDS;
    this.roll = undefined;
    this.rolledAt = this.now() + seconds;
    if (seconds > 0) this.add(rollingBarrel(barrel, from, seconds));
    this.burst(BURSTS.debris, barrel, 0.3, seconds);
  }

  /** The kills of one chain are shown one after another, and counted. */
  private markBoardKill(enemy: Enemy): void {
    const count = this.now() - this.chain.at < CHAIN.seconds ? this.chain.count + 1 : 1;
    const delay = Math.max(
      secondsToLand(enemy),
      count > 1 ? this.chain.at + CHAIN.gap - this.now() : 0,
    );
    const at = cellOf(enemy);
    this.chain = { count, at: this.now() + delay };
    this.add(sunburst(at, 36, COLOUR.selected), delay);
    this.add(ripple(at, 2.8, COLOUR.selected), delay);
    this.add(killTally(at, count), delay);
    this.burst(BURSTS.stars, at, CHEST, delay);
    this.jolt(9);
  }

  private celebrate(building: Building): void {
    this.cues.mark('finished', building.id);
    this.burst(BURSTS.stars, middleOf(building), statureOf(building) / LEVEL_PIXELS / 2);
  }

  /** Of several at once, the strongest wins. */
  private jolt(pixels: number): void {
    const left = this.shaken.pixels * (1 - (this.now() - this.shaken.at) / SHAKE_SECONDS);
    if (pixels < left) return;
    this.shaken = { at: this.now(), pixels };
  }
}
