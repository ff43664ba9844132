import { distanceBetween } from '../../systems/core/point';
import { isBoardKill } from '../../systems/tactics/combat/isBoardKill';
import type { CommandOf } from '../../systems/tactics/commands/command';
import type { BattleEvent } from '../../systems/tactics/events';
import {
  byId,
  hordeOf,
  keepOf,
  standingHeroes,
  vitalBuildings,
} from '../../systems/tactics/lookup';
import { isMarching } from '../../systems/tactics/phases/march';
import type { Enemy, Hero } from '../../systems/tactics/units';
import type { BattleController } from './BattleController';
import type { BoardCamera } from './BoardCamera';
import { ofType } from './eventQueries';
import { forecastRoundEnd } from './forecastRoundEnd';
import { frameFight, frameLosses, frameOrder, frameSubjects } from './framing';
import type { GameSpeed } from './GameSpeed';
import type { Selection } from './Selection';
import { bodySubject, thingSubject } from './subjects';
import type { TurnControl } from './TurnControl';
import { turnCostOf } from './turnCost';

/** How often the view catches up with a horde on the march. */
const MARCH_TICKS = 12;
/** How long the night stands still on a kill by the board. */
const KILL_HOLD_TICKS = 20;

interface Needs {
  readonly controller: BattleController;
  readonly camera: BoardCamera;
  readonly selection: Selection;
  readonly turns: TurnControl;
  readonly gameSpeed: GameSpeed;
}

/** Moves the camera to whatever matters, except while the player holds it somewhere. */
export class CameraDirector {
  private framedFor = '';
  private heroId?: number;
  private ticks = 0;
  /** A chain of kills gets one hold between them, and not one each. */
  private hasHeldKill = false;
  /** The battle is new, and the HUD has yet to be measured. */
  private isOpening: boolean;

  constructor(
    private readonly parts: Needs,
    isResumed: boolean,
  ) {
    this.isOpening = !isResumed;
    this.fitOpening();
    parts.controller.events.subscribe((event) => this.onEvent(event));
    parts.controller.taken.subscribe((taken) => {
      if (taken === 'undo') return;
      if (taken.type === 'endTurn') this.followRoundEnd();
      else if (taken.type === 'move' || taken.type === 'act') this.followOrder(taken);
    });
  }

  /** The HUD has been measured, so the opening can be made to keep clear of it. */
  onHudMeasured(): void {
    this.fitOpening();
    this.isOpening = false;
  }

  private fitOpening(): void {
    if (!this.isOpening || this.parts.camera.isHeld) return;
    this.showFort();
    this.parts.camera.arrive();
  }

  private showFort(): void {
    const { battle } = this.parts.controller;
    const keep = keepOf(battle);
    const things = [...(keep ? [keep] : []), ...battle.heroes, ...battle.buildings];
    this.parts.camera.pullBack(things.map(thingSubject));
  }

  tick(): void {
    const { controller } = this.parts;
    this.ticks++;
    if (controller.battle.phase !== 'night') return;
    if (controller.takesOrders) this.followHero();
    else if (this.ticks % MARCH_TICKS === 0) this.followMarch();
  }

  /** Shows the blows that ending the turn will bring, or with none, the weapons' kills. */
  private followRoundEnd(): void {
    const { camera, controller } = this.parts;
    const roundEnd = forecastRoundEnd(controller.battle);
    const { losses } = turnCostOf(controller.battle, roundEnd);
    const slain = ofType(roundEnd, 'slain').map(({ enemy }) => thingSubject(enemy));
    camera.isHeld = this.hasHeldKill = false;
    if (losses.length > 0) frameLosses(camera, losses);
    else frameSubjects(camera, slain);
  }

  /** A film's orders, and the autopilot's, are given to heroes that nobody has looked at first. */
  private followOrder(order: CommandOf<'move' | 'act'>): void {
    const { camera, controller, selection } = this.parts;
    const { battle } = controller;
    const hero = byId(battle.heroes, order.type === 'act' ? order.hero : order.unit);
    const at = order.type === 'act' ? order.at : order.waypoints.at(-1);
    if (battle.phase !== 'night' || camera.isHeld || !hero || !at) return;
    if (controller.isFilm || !selection.has(hero)) frameOrder(camera, battle, hero, at);
  }

  private followHero(): void {
    const { camera, controller, selection, turns } = this.parts;
    const { hero } = selection;
    this.hasHeldKill = false;
    if (!hero) return;
    if (hero.id !== this.heroId) camera.isHeld = false;
    this.heroId = hero.id;
    const key = JSON.stringify([
      hero.id,
      controller.changes,
      camera.isHeld,
      camera.projection.turn,
      camera.hud.clear,
    ]);
    if (key === this.framedFor) return;
    this.framedFor = key;
    const { battle } = controller;
    if (!camera.isHeld) frameFight(camera, battle, hero, turnCostOf(battle, turns.roundEnd));
  }

  /** Keeps the head of the horde in view until the first turn, and later only if the horde or the heroes are wholly out of it. */
  private followMarch(): void {
    const { camera, controller } = this.parts;
    const { battle } = controller;
    if (camera.isHeld || !(isMarching(battle) || battle.agenda[0]?.kind === 'hordeMove')) return;
    const horde = hordeOf(battle);
    const heroes = standingHeroes(battle);
    const isSeen = (fighter: Enemy | Hero): boolean =>
      camera.hud.shows(camera.screenBoxOf(bodySubject(fighter)));
    if (!isMarching(battle) && horde.some(isSeen) && heroes.some(isSeen)) return;
    const friends = isMarching(battle) ? [...heroes, ...vitalBuildings(battle)] : heroes;
    const gaps = new Map(
      horde.map((enemy) => [
        enemy,
        Math.min(...friends.map((friend) => distanceBetween(friend, enemy))),
      ]),
    );
    horde.sort((a, b) => (gaps.get(a) ?? 0) - (gaps.get(b) ?? 0));
    frameSubjects(camera, [...horde.slice(0, 1), ...heroes, ...horde].map(thingSubject));
  }

  private onEvent(event: BattleEvent): void {
    const { camera, gameSpeed } = this.parts;

    if (event.type === 'duskFell' || event.type === 'turnBegan') {
      camera.isHeld = false;
    } else if (event.type === 'dawnBroke') {
      this.showFort();
    } else if (event.type === 'slain' && isBoardKill(event) && !this.hasHeldKill) {
      this.hasHeldKill = true;
      gameSpeed.hold(KILL_HOLD_TICKS);
      if (!camera.isHeld) camera.reveal(event.enemy);
    }
  }
}
