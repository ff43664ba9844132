import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Parts } from '../../app/tactics/parts';
import type { Point } from '../../systems/core/point';
import type { Boon } from '../../systems/tactics/content/effects/boons';
import { boonsOf, isBoon } from '../../systems/tactics/effects/heldBoons';
import { Icon } from '../kit/Icon';
import { boons } from '../text/boons';
import './BoonFlashes.css';

type FlashParts = Parts<'controller' | 'camera'>;

interface Flash {
  readonly boon: Boon;
  /** None for a boon that acts on the whole battle, which shows in the middle. */
  readonly at: Point | undefined;
}

const FLASH_MS = 1400;
/** In world pixels: clear of a head, and of the number that rises from it. */
const ABOVE_GROUND = 210;

/** A boon with no icon of its name is a type error here. */
function BoonIcon({ boon }: { boon: Boon }): JSX.Element {
  return <Icon name={`boon-${boon}`} />;
}

function BoonFlash({
  parts,
  flash,
  onOver,
}: {
  parts: FlashParts;
  flash: Flash;
  onOver: () => void;
}): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(onOver, FLASH_MS);
    return () => clearTimeout(timer);
  }, [flash]);
  parts.camera.watch();
  const { width, height } = parts.camera.viewport.value;
  const { x, y } = flash.at
    ? parts.camera.toScreen(flash.at, ABOVE_GROUND)
    : { x: width / 2, y: height / 2 };
  const [name, detail] = boons[flash.boon];
  return (
    <div class="boon-flash outlined" style={{ left: `${x}px`, top: `${y}px` }}>
      <BoonIcon boon={flash.boon} />
      {name}
      <span class="unseen">: {detail}</span>
    </div>
  );
}

/** Shows each boon's icon where it acts. One that acts many times at once shows at the first place. */
export function BoonFlashes({ parts }: { parts: FlashParts }): JSX.Element {
  const { controller } = parts;
  const [flashes, setFlashes] = useState<readonly Flash[]>([]);
  useLayoutEffect(
    () =>
      controller.events.subscribe((event) => {
        if (event.type !== 'triggered' || !isBoon(event.effect)) return;
        const flash = { boon: event.effect, at: event.at };
        setFlashes((all) => (all.some(({ boon }) => boon === flash.boon) ? all : [...all, flash]));
      }),
    [controller],
  );
  const [held] = boonsOf(controller.watch());
  return (
    <div aria-live="polite">
      {/* This fetches the boons' sheet of icons before the first is wanted. */}
      {held && (
        <div class="unseen">
          <BoonIcon boon={held} />
        </div>
      )}
      {flashes.map((flash) => (
        <BoonFlash
          key={flash.boon}
          parts={parts}
          flash={flash}
          onOver={() => setFlashes((all) => all.filter((other) => other !== flash))}
        />
      ))}
    </div>
  );
}
