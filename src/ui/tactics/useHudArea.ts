import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BattleContext } from '../../app/tactics/BattleContext';
import type { Box } from '../../app/tactics/boxes';
import { language } from '../../locales/text';
import { hudLayout } from '../../platform/presentation';

/** The places kept for the HUD's parts, the widest first. */
const SLOTS = ['.top-bar', '.bottom-bar', '.aim', '.party', '.tools'];
const COVERS =
  '.top-bar > *, .aim, .keep-tag, .party, .tools, .day-buttons, .card, .cost-strip > *, .deeds > *, .main, .tray, .short-tray > *';

/** From the layout, so that an animation in progress does not show in it. */
function boxOf(element: HTMLElement): Box {
  const box = { x: 0, y: 0, width: element.offsetWidth, height: element.offsetHeight };
  for (let at: Element | null = element; at instanceof HTMLElement; at = at.offsetParent) {
    box.x += at.offsetLeft;
    box.y += at.offsetTop;
  }
  return box;
}

function boxesOf(root: HTMLElement, selector: string): Box[] {
  return [...root.querySelectorAll<HTMLElement>(selector)]
    .map(boxOf)
    .filter(({ width }) => width > 0);
}

/** Tells the camera where the HUD under the returned ref lies, whenever that may have changed. */
export function useHudArea(parts: BattleContext): { current: HTMLDivElement | null } {
  const root = useRef<HTMLDivElement>(null);
  const { phase } = parts.battle;
  // The day's clock redraws the HUD four times a second, and moves none of it.
  const contents =
    phase === 'day'
      ? [
          parts.selection.things[0]?.id,
          parts.buildMode.isActive,
          parts.battle.offer.length,
          parts.battle.day,
        ].join()
      : {};
  useLayoutEffect(() => {
    const hud = root.current;
    if (!hud) return;
    const measure = (): void => {
      const slots = SLOTS.flatMap((selector) => boxesOf(hud, selector));
      parts.camera.hud.report(slots, boxesOf(hud, COVERS));
    };
    measure();
    parts.director.onHudMeasured();
    // The strip measures its own room, and so may add chips after the rest has been laid out.
    const strip = hud.querySelector('.cost-strip');
    const observer = new MutationObserver(measure);
    if (strip) observer.observe(strip, { childList: true });
    return () => observer.disconnect();
  }, [parts, contents, parts.viewport.value, hudLayout.value, language.value]);
  return root;
}
