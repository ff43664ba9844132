import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { rightOf } from '../../app/tactics/boxes';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import { itemAt } from '../../systems/core/lists';
import { clamp } from '../../systems/core/numbers';
import { BOON_IDS, type Boon } from '../../systems/tactics/content/effects/boons';
import { isBoon } from '../../systems/tactics/effects/heldBoons';
import { BoonIcon } from './BoonIcon';
import { withFlash, type Chain } from './flashChains';
import './BoonFlashes.css';

type FlashParts = Parts<'controller' | 'camera'>;

const FLASH_MS = 1400;
/** In world pixels: clear of a head, and of the number that rises from it. */
const ABOVE_GROUND = 210;
/** In CSS pixels: a chain is kept this far from the HUD's side bars, and from the screen's top and bottom. */
const MARGIN = { side: 34, eachLink: 20, top: 170, bottom: 80 };

interface FlashProps {
  readonly parts: FlashParts;
  readonly chain: Chain;
  readonly onOver: () => void;
}

function Flash({ parts: { camera }, chain, onOver }: FlashProps): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(onOver, FLASH_MS);
    return () => clearTimeout(timer);
  }, [chain]);

  camera.watch();
  const { width, height } = camera.viewport.value;
  const { x, y } = chain.at
    ? camera.toScreen(chain.at, ABOVE_GROUND)
    : { x: width / 2, y: height / 2 };
  const side = MARGIN.side + MARGIN.eachLink * chain.links.length;
  const { clear } = camera.hud;
  const style = {
    left: `${clamp(x, clear.x + side, rightOf(clear) - side)}px`,
    top: `${clamp(y, Math.min(MARGIN.top, height / 3), height - MARGIN.bottom)}px`,
  };
  return (
    <div class="boon-flash outlined" style={style}>
      <div aria-hidden="true">
        {chain.links.map(({ boon, times }) => (
          // A new key plays its animation again.
          <span key={`${boon} ${times}`}>
            <BoonIcon boon={boon} />
            {times > 1 && <b>{TEXT.offer.times({ count: times })}</b>}
          </span>
        ))}
      </div>
      <span class={chain.news ? undefined : 'unseen'}>
        {TEXT.boons[chain.news ?? chain.latest].name}
      </span>
    </div>
  );
}

/** Shows each boon's icon where it acts. Those that act close together line up, with a count. */
export function BoonFlashes({ parts }: { parts: FlashParts }): JSX.Element {
  const { controller } = parts;
  const [chains, setChains] = useState<readonly Chain[]>([]);
  useLayoutEffect(() => {
    const seenTonight = new Set<Boon>();
    return controller.events.subscribe((event) => {
      if (event.type === 'duskFell') seenTonight.clear();
      if (event.type !== 'triggered') return;
      const { effect, at } = event;
      if (!isBoon(effect)) return;
      const isNews = !seenTonight.has(effect);
      seenTonight.add(effect);
      setChains((all) => withFlash(all, effect, at, isNews));
    });
  }, [controller]);

  const battle = controller.watch();
  return (
    <div aria-live="polite">
      {/* This fetches the boons' sheet of icons during the night, for the offer at dawn. */}
      {battle.boons && battle.phase === 'night' && (
        <div class="unseen">
          <BoonIcon boon={itemAt(BOON_IDS, 0)} />
        </div>
      )}
      {chains.map((chain) => (
        <Flash
          key={chain.id}
          parts={parts}
          chain={chain}
          onOver={() => setChains((all) => all.filter((other) => other !== chain))}
        />
      ))}
    </div>
  );
}
