import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BattleContext } from '../../app/tactics/BattleContext';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { focusFirst } from '../focus/moveFocus';
import { focusStage } from '../focus/stage';
import { Icon } from '../kit/Icon';
import './lesson.css';

/** A part of the HUD by its selector, or a place on the board and the world pixels above it. */
export type HandTarget = string | { readonly place: Point; readonly lift: number };

/** World pixels from an enemy's feet to its chest. */
export const CHEST_LIFT = 36;

/** Where on a button the finger rests, as shares of its size. */
const FINGERTIP = {
  below: { x: 0.5, y: 0.8 },
  above: { x: 0.5, y: 0.25 },
  right: { x: 0.78, y: 0.4 },
};
/** CSS pixels that the words keep from the screen's edges and the bottom bar. */
const GAP = 8;

function boxOf(selector: string): DOMRect | undefined {
  return document.querySelector(selector)?.getBoundingClientRect();
}

function boxOfTarget(target: HandTarget, parts: BattleContext): DOMRect | undefined {
  if (typeof target === 'string') return boxOf(target);
  const { x, y } = parts.camera.toScreen(target.place, target.lift);
  return new DOMRect(x, y);
}

/** The hand comes from below where it can, so as not to hide those who stand near a cell. */
function place(root: HTMLElement, target: HandTarget, parts: BattleContext): void {
  const { width, height } = parts.viewport.peek();
  const [hand, bubble] = root.querySelectorAll<HTMLElement>('.hand, .bubble');
  const box = boxOfTarget(target, parts);
  if (!hand || !bubble || !box) return;
  const safe = boxOf('.bottom-bar') ?? new DOMRect(GAP, height, width - 2 * GAP);
  // At night the top of the bottom bar is often empty.
  const floor = Math.min(
    height,
    ...['.card', '.tray', '.short-tray', '.cost-strip > *', '.main']
      .map((part) => boxOf(part)?.top ?? 0)
      // Sideways, the strip is in the top bar.
      .filter((top) => top > parts.camera.hud.clear.y),
  );
  const tools = boxOf('.tools') ?? new DOMRect();
  // Sideways, the side bars reach down to wherever the words go.
  const isColumn = tools.height > tools.width;
  const sideBar = isColumn && (width > height || box.top < tools.bottom) ? tools.width + GAP : 0;
  bubble.style.setProperty('--room', `${safe.width - 2 * sideBar}px`);
  const highestTop = parts.camera.hud.clear.y - GAP;
  const lowestTop = floor - GAP - bubble.offsetHeight;
  const leftmost = safe.left + sideBar;
  const rightmost = safe.right - sideBar - bubble.offsetWidth;
  const beside = [box.x + hand.offsetWidth / 2, box.x - hand.offsetWidth - bubble.offsetWidth].find(
    (left) => left >= leftmost && left <= rightmost,
  );
  const fitsBelow = box.bottom + hand.offsetHeight <= lowestTop;
  const fitsBeside = !fitsBelow && box.bottom + hand.offsetHeight <= floor && beside !== undefined;
  const isBelow = fitsBelow || fitsBeside;
  // Upright, the card with the preview lies just over the button that confirms it.
  const isUnderCard = typeof target === 'string' && target.endsWith('.yes') && width < height;
  const side = isBelow ? 'below' : isUnderCard ? 'right' : 'above';

  const x = clamp(box.x + box.width * FINGERTIP[side].x, 0, width);
  const y = clamp(box.y + box.height * FINGERTIP[side].y, 0, height);
  const left = fitsBeside ? beside : x - bubble.offsetWidth / 2;
  const top = isBelow ? y + hand.offsetHeight : y - hand.offsetHeight - bubble.offsetHeight;
  root.dataset.side = side;
  root.style.translate = `${x}px ${y}px`;
  bubble.style.translate = `${clamp(left, leftmost, rightmost) - x}px ${clamp(top, highestTop + GAP, lowestTop) - y}px`;
}

interface HandProps {
  readonly parts: BattleContext;
  readonly target: HandTarget;
  readonly line: string;
  readonly class: string;
  /** Drawn at the fingertip. */
  readonly spot?: ComponentChildren;
  /** The button beside the words. */
  readonly children: ComponentChildren;
  readonly takesFocus?: boolean;
}

/** A hand on a cell or a button, with one line beside it. */
export function PointingHand({
  parts,
  target,
  line,
  takesFocus,
  ...props
}: HandProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  // Buttons pop in and the camera glides, so it looks for its target on every frame.
  useLayoutEffect(() => {
    let frame = 0;
    const follow = (): void => {
      if (root.current) place(root.current, target, parts);
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  });
  useLayoutEffect(() => {
    if (takesFocus && root.current) focusFirst(root.current);
  }, [takesFocus]);
  return (
    <div ref={root} class={`tutor ${props.class}`}>
      {props.spot}
      <span class="hand">
        <Icon name="hand" />
      </span>
      <div class="bubble" onClickCapture={focusStage}>
        <p role="status">{line}</p>
        {props.children}
      </div>
    </div>
  );
}
