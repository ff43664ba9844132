import type { TacticsSnapshot } from '../../src/app/tactics/snapshot';
import { itemAt } from '../../src/systems/core/lists';
import type { Point } from '../../src/systems/core/point';
import type { GamePage } from './GamePage';

/** CSS pixels from each edge within which the HUD may cover the board. */
const HUD_MARGIN = { side: 70, top: 70, bottom: 140 };

/** Plays tactics in a browser by mouse or by finger, whichever the screen has. */
export class Island {
  constructor(private readonly game: GamePage) {}

  snapshot(): Promise<TacticsSnapshot> {
    return this.game.snapshot<TacticsSnapshot>();
  }

  async hero(): Promise<TacticsSnapshot['units'][number]> {
    return itemAt((await this.snapshot()).units, 0);
  }

  isTouch(): Promise<boolean> {
    return this.game.page.evaluate(() => navigator.maxTouchPoints > 0);
  }

  screenOf({ x, y }: Point): Promise<Point> {
    return this.game.page.evaluate(
      (cell) => window.duskward?.cellToScreen(cell.x, cell.y) ?? cell,
      { x, y },
    );
  }

  /** Pans until a cell is clear of the HUD, and says where it then is. */
  async bring(cell: Point): Promise<Point> {
    const { page, fingers } = this.game;
    const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
    const middle = { x: width / 2, y: height * 0.45 };
    for (let pans = 0; pans < 12; pans++) {
      const at = await this.screenOf(cell);
      const isClear =
        at.x > HUD_MARGIN.side &&
        at.x < width - HUD_MARGIN.side &&
        at.y > HUD_MARGIN.top &&
        at.y < height - HUD_MARGIN.bottom;
      const isOnCanvas = await page.evaluate(
        ({ x, y }) => document.elementFromPoint(x, y)?.tagName === 'CANVAS',
        at,
      );
      if (isClear && isOnCanvas) return at;
      const share = Math.min(
        1,
        (Math.min(width, height) * 0.4) / Math.hypot(middle.x - at.x, middle.y - at.y),
      );
      const to = {
        x: middle.x + (middle.x - at.x) * share,
        y: middle.y + (middle.y - at.y) * share,
      };
      if (await this.isTouch()) {
        await fingers.drag(middle, to);
      } else {
        await page.mouse.move(middle.x, middle.y);
        await page.mouse.down({ button: 'middle' });
        await page.mouse.move(to.x, to.y, { steps: 2 });
        await page.mouse.up({ button: 'middle' });
      }
    }
    throw new Error(`Cell ${cell.x}, ${cell.y} could not be brought onto the screen.`);
  }

  async tap(cell: Point, button: 'left' | 'right' = 'left'): Promise<void> {
    const at = await this.bring(cell);
    if (await this.isTouch()) await this.game.fingers.tap(at);
    else await this.game.page.mouse.click(at.x, at.y, { button });
  }

  /** Shows what a cell would do: a hover with a mouse, and a first tap with a finger. */
  async point(cell: Point): Promise<void> {
    const at = await this.bring(cell);
    if (await this.isTouch()) await this.game.fingers.tap(at);
    else await this.game.page.mouse.move(at.x, at.y);
  }

  /** Points at a cell, then confirms. */
  async commit(cell: Point): Promise<void> {
    await this.point(cell);
    if (await this.isTouch()) await this.game.press('Confirm');
    else await this.tap(cell);
  }

  async holdGhost(name: string): Promise<void> {
    const kind = new RegExp(`^${name}`);
    if (!(await this.game.button(kind).isVisible())) await this.game.press('Build');
    await this.game.press(kind);
  }

  async build(name: string, cell: Point): Promise<void> {
    await this.holdGhost(name);
    await this.commit(cell);
  }

  async callNight(): Promise<void> {
    await this.game.press('Call the night');
    await this.game.press('Let them come');
  }

  async endTurn(): Promise<void> {
    await this.game.press('End turn');
    if (await this.game.button('End it anyway').isVisible()) await this.game.press('End it anyway');
  }

  /** Does nothing but call each night and end each turn, until the result is shown. */
  async giveUp(): Promise<void> {
    for (
      let { phase } = await this.awaitTurn();
      phase !== 'lost';
      { phase } = await this.awaitTurn()
    ) {
      await (phase === 'day' ? this.callNight() : this.endTurn());
      await this.game.step(400);
    }
    await this.game.step(90);
  }

  /** Steps until the player may give an order again, or the battle is over. */
  async awaitTurn(): Promise<TacticsSnapshot> {
    for (;;) {
      await this.game.step(90);
      const snapshot = await this.snapshot();
      if (snapshot.takesOrders || snapshot.phase !== 'night') return snapshot;
    }
  }
}
