import type { BattlePreview } from '../../../app/tactics/BattlePreview';
import { boxBetween, boxHolds, type Box } from '../../../app/tactics/boxes';
import { layOutLabels } from '../../../app/tactics/labelLayout';
import { hiddenLitCells } from '../../../app/tactics/litCells';
import { PERSON_HEIGHT } from '../../../app/tactics/looks/look';
import { pickBoxOf } from '../../../app/tactics/picking';
import { isUnit, statureOf, thingById } from '../../../app/tactics/things';
import { lively } from '../../../platform/presentation';
import { offsetBy } from '../../../systems/core/compass';
import { progress } from '../../../systems/core/numbers';
import { distanceBetween, pointBetween, type Point } from '../../../systems/core/point';
import type { Battle } from '../../../systems/tactics/battle';
import type { BattleEvent } from '../../../systems/tactics/events';
import { byId, standingHeroes } from '../../../systems/tactics/lookup';
import type { Enemy, Unit } from '../../../systems/tactics/units';
import { WHITE } from '../../drawing/colour';
import { DEPTH } from '../DrawOrder';
import { COLOUR } from '../palette';
import type { Stage } from '../Stage';
import { drawLabel, LABEL_HEIGHT, labelWidth, TAIL_LENGTH } from './drawLabel';
import { HealthLabels, type LabelParts } from './HealthLabels';
import { HitNumbers, type Hit } from './HitNumbers';
import type { Label } from './label';
import { arrivalLabels, findLabels } from './noticeLabels';

/** In label pixels: a hit's number, which needs room to swell and rise. */
const HIT = { height: 30, glyph: 14, font: 0.56, rise: 7 };
/** An imported map can have hundreds ashore, and more labels than this could not be read. */
const MOST_LABELS = 40;

/** With more enemies than this, a label covers a face wherever it goes, so it minds only the heroes'. */
const MOST_FACES = 40;

/** Gathers every label on the board, places them so that none overlap, and draws them. */
export class LabelsView {
  private readonly health = new HealthLabels();
  private readonly hits = new HitNumbers();
  private drawn: { boxes: readonly Box[]; view: Stage['view']; zoom: number } | undefined;

  constructor(
    private readonly parts: LabelParts,
    private readonly preview: BattlePreview,
    private readonly now: () => number,
  ) {
    this.health.beginTurn(parts.controller.battle);
  }

  /** The last frame's labels, in CSS pixels. */
  get screenBoxes(): Box[] {
    if (!this.drawn) return [];
    const { boxes, view, zoom } = this.drawn;
    return boxes.map(({ x, y, width, height }) => ({
      x: (x - view.left) * zoom,
      y: (y - view.top) * zoom,
      width: width * zoom,
      height: height * zoom,
    }));
  }

  onEvent(event: BattleEvent): void {
    const { battle } = this.parts.controller;
    if (event.type === 'turnBegan' || event.type === 'duskFell') this.health.beginTurn(battle);
    if (event.type !== 'harmed' && event.type !== 'healed') return;
    if (event.type === 'harmed' && event.harm.cause === 'water') return;
    const { target: id, at: place } = event;
    const victim = thingById(battle, id);
    const isFriend = victim
      ? !byId(battle.enemies, id)
      : event.type === 'harmed' && !!byId(battle.enemies, event.source ?? null);
    this.hits.add({
      id,
      place,
      height: (victim && isUnit(victim) ? statureOf(victim) : PERSON_HEIGHT) * 0.85,
      change: event.type === 'healed' ? event.amount : -event.harm.amount,
      tint: event.type === 'healed' ? COLOUR.healing : isFriend ? COLOUR.hurt : WHITE,
      born: this.now(),
    });
  }

  /** `footOf` gives where a unit is drawn. */
  draw(stage: Stage, footOf: (unit: Unit) => Point): void {
    const { pixel, view, zoom } = stage;
    const hud = this.parts.camera.hud.showing.map(({ x, y, width, height }) => ({
      x: view.left + x / zoom,
      y: view.top + y / zoom,
      width: width / zoom,
      height: height / zoom,
    }));
    const within = boxBetween(view.left, view.top, view.right, view.bottom);
    // What cannot be seen gets no label.
    const isInView = ({ anchor: { x, y } }: Pick<Label, 'anchor'>): boolean => {
      const chest = { x, y: y + PERSON_HEIGHT / 2, width: 0, height: 0 };
      return boxHolds(within, chest) && !hud.some((cover) => boxHolds(cover, chest));
    };

    const hits = this.hits
      .showing(stage.time)
      .map((hit) => ({ ...hit, anchor: stage.above(hit.place, hit.height), text: textOf(hit) }))
      .filter(isInView)
      .slice(0, MOST_LABELS);
    const labels = [
      ...this.health
        .labels(stage, this.parts, this.preview, footOf)
        .filter((label) => !hits.some(({ id }) => id === label.id)),
      ...findLabels(stage, this.parts.controller.battle),
      ...arrivalLabels(stage, this.preview.roundForecast),
    ]
      .filter(isInView)
      .slice(0, MOST_LABELS);
    if (hits.length + labels.length === 0) {
      this.drawn = undefined;
      return;
    }

    const boxes = layOutLabels(
      [
        ...hits.map(({ anchor, text }) => ({
          anchor,
          width: (text.length * HIT.glyph + 4) * pixel,
          height: HIT.height * pixel,
        })),
        ...labels.map(({ anchor, chips, scale = 1 }) => ({
          anchor: {
            x: anchor.x,
            y: anchor.y - (chips.some(({ plate }) => plate) ? TAIL_LENGTH - 2 : -3) * pixel,
          },
          width: labelWidth(chips) * pixel * scale,
          height: LABEL_HEIGHT * pixel * scale,
        })),
      ],
      {
        within,
        covered: hud,
        keepClear: this.keepClear(stage, footOf),
        gap: pixel,
      },
    );
    hits.forEach((hit, index) => {
      const box = boxes[index];
      if (box) drawHit(stage, hit, box);
    });
    labels.forEach((label, index) => {
      const box = boxes[hits.length + index];
      if (box) drawLabel(stage, label, box);
    });
    this.drawn = { boxes: boxes.filter((box) => box !== undefined), view, zoom };
  }

  /** The fighters' faces, the heads of their arrows, and the markers of hidden cells. */
  private keepClear(stage: Stage, footOf: (unit: Unit) => Point): Box[] {
    const { battle } = this.parts.controller;
    const around = ({ x, y }: Point, width: number, height: number): Box => ({
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
    });
    const isSeen = ({ x, y }: Point): boolean => stage.seesGround(x, y);
    const minded = ({ enemies }: Battle): Enemy[] => (enemies.length > MOST_FACES ? [] : enemies);
    const faces = [...standingHeroes(battle), ...minded(battle)].filter(isSeen).map((unit) => {
      const { x, y } = footOf(unit);
      const { halfWidth, stature } = pickBoxOf(unit);
      return around({ x, y: y - stature * 0.65 }, halfWidth * 2, stature * 0.6);
    });
    const blows = minded(this.preview.roundForecast.battle).flatMap((enemy) => {
      if (!enemy.mark || !isSeen(enemy)) return [];
      const [from, to] = [stage.above(enemy, 16), stage.above(offsetBy(enemy, enemy.mark), 16)];
      return around(pointBetween(to, from, 30 / distanceBetween(from, to)), 60, 44);
    });
    const markers = hiddenLitCells(this.parts).map(({ marker }) =>
      around(marker, 18 * stage.pixel, 12 * stage.pixel),
    );
    return [...faces, ...blows, ...markers];
  }
}

function textOf({ change }: Hit): string {
  return change > 0 ? `+${change}` : String(change);
}

function drawHit(stage: Stage, hit: Hit & { spent: number; text: string }, box: Box): void {
  const { text, tint, spent } = hit;
  const swell = 1 + lively(0.45) * Math.sin(progress(spent, 0, 0.25) * Math.PI);
  const y = box.y + box.height / 2 + HIT.rise * stage.pixel * (0.5 - Math.sqrt(spent));
  stage.painter.glyphs(text, box.x + box.width / 2, y, DEPTH.signs + 2, {
    scale: HIT.font * stage.pixel * swell,
    tint,
    alpha: progress(spent, 1, 0.8),
  });
}
