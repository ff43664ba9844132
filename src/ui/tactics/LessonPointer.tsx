import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Control, Tutorial, Pointer } from '../../app/tactics/Tutorial';
import type { BattleContext } from '../../app/tactics/BattleContext';
import { device, isPointerless } from '../../platform/input/device';
import { clamp } from '../../systems/core/numbers';
import { fourKeys, tacticsKey } from '../controls/keyNames';
import { focusFirst } from '../focus/moveFocus';
import { focusStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { lesson as words } from '../text/lesson';
import './lesson.css';

const CONTROLS: Readonly<Record<Control, string>> = {
  portrait: '.portrait:not(.dimmed)',
  main: '.deed.main',
  tower: '.blueprint.tower',
  confirm: '.verdict.yes',
  clock: '.clock',
  undo: '.undo',
  pause: '.tools > .button',
};
/** Where on a button the finger rests, as shares of its size. */
const FINGERTIP = {
  below: { x: 0.5, y: 0.8 },
  above: { x: 0.5, y: 0.25 },
  right: { x: 0.78, y: 0.4 },
};
/** CSS pixels that the words keep from the screen's edges and the bottom bar. */
const GAP = 8;
/** World pixels from an enemy's feet to its chest. */
const CHEST = 36;

function boxOf(selector: string): DOMRect | undefined {
  return document.querySelector(`.tactics ${selector}`)?.getBoundingClientRect();
}

function targetOf({ at, cue }: Pointer, parts: BattleContext): DOMRect | undefined {
  if (typeof at === 'string') return boxOf(CONTROLS[at]);
  const { x, y } = parts.camera.toScreen(at, cue === 'attack' ? CHEST : 0);
  return new DOMRect(x, y);
}

/** The hand comes from below where it can, so as not to hide those who stand near a cell. */
function place(root: HTMLElement, pointer: Pointer, parts: BattleContext): void {
  const { width, height } = parts.viewport.peek();
  const [hand, bubble] = root.querySelectorAll<HTMLElement>('.hand, .bubble');
  const box = targetOf(pointer, parts);
  if (!hand || !bubble || !box) return;
  const safe = boxOf('.bottom-bar') ?? new DOMRect(GAP, height, width - 2 * GAP);
  const floor = safe.top;
  const tools = boxOf('.tools') ?? new DOMRect();
  // Sideways, the side bars reach down to wherever the words go.
  const sideBar = width > height || box.top < tools.bottom ? tools.width + GAP : 0;
  bubble.style.setProperty('--room', `${safe.width - 2 * sideBar}px`);
  const highestTop = (boxOf('.aim') ?? boxOf('.top-bar'))?.bottom ?? 0;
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
  const isUnderCard = pointer.at === 'confirm' && width < height;
  const side = isBelow ? 'below' : isUnderCard ? 'right' : 'above';

  const x = clamp(box.x + box.width * FINGERTIP[side].x, 0, width);
  const y = clamp(box.y + box.height * FINGERTIP[side].y, 0, height);
  const left = fitsBeside ? beside : x - bubble.offsetWidth / 2;
  const top = isBelow ? y + hand.offsetHeight : y - hand.offsetHeight - bubble.offsetHeight;
  root.dataset.side = side;
  root.style.translate = `${x}px ${y}px`;
  bubble.style.translate = `${clamp(left, leftmost, rightmost) - x}px ${clamp(top, highestTop + GAP, lowestTop) - y}px`;
}

function wordsFor(cue: Pointer['cue']): string {
  const hand = device.value;
  if (hand === 'touch' || hand === 'mouse') return words.cues[cue](words.verbs[hand]);
  return words.keyCues[cue]((action) => {
    if (action === 'cursor') return fourKeys(action);
    if (action === 'hero') return tacticsKey('firstHero') ?? tacticsKey('nextHero') ?? '';
    return tacticsKey(action) ?? '';
  });
}

function Pointing({
  pointer,
  lesson,
  parts,
}: {
  pointer: Pointer;
  lesson: Tutorial;
  parts: BattleContext;
}): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  // Buttons pop in and the camera glides, so it looks for its target on every frame.
  useLayoutEffect(() => {
    let frame = 0;
    const follow = (): void => {
      if (root.current) place(root.current, pointer, parts);
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  });
  const { cue, at } = pointer;
  const asksForFocus = cue === 'mark' && isPointerless();
  useLayoutEffect(() => {
    if (asksForFocus && root.current) focusFirst(root.current);
  }, [asksForFocus]);
  return (
    <div ref={root} class={`tutor ${cue}`}>
      {typeof at !== 'string' && (
        <i class="spot" onClick={cue === 'mark' ? () => lesson.acknowledge() : undefined} />
      )}
      <span class="hand">
        <Icon name="hand" />
      </span>
      <div class="bubble" onClickCapture={focusStage}>
        <p role="status">{wordsFor(cue)}</p>
        {cue === 'mark' ? (
          <Button colour="green" onPress={() => lesson.acknowledge()}>
            {words.gotIt}
          </Button>
        ) : (
          <Button class="dismiss" label={words.dismiss} onPress={() => lesson.dismiss()}>
            <Glyph name="cross" />
          </Button>
        )}
      </div>
    </div>
  );
}

/** A hand and a few words, on the cell or the button that the lesson has come to. */
export function LessonPointer({
  lesson,
  parts,
}: {
  lesson: Tutorial;
  parts: BattleContext;
}): JSX.Element | null {
  parts.watch();
  const pointer = lesson.pointer(device.value);
  return pointer ? (
    <Pointing key={pointer.cue} pointer={pointer} lesson={lesson} parts={parts} />
  ) : null;
}
