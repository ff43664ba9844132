import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TRAY_KEYS } from '../../app/controls/actions';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import { device, isPointerless } from '../../platform/input/device';
import { priceOf, priceRiseSoFar } from '../../systems/tactics/building/prices';
import { tonightsFoes } from '../boons/tonightsFoes';
import { nameOfKey } from '../controls/keyNames';
import { focusFirst } from '../focus/moveFocus';
import { focusStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { nameOf, thingDetail } from '../wording/almanac';
import { Stats, statsOfGoods } from './Stats';
import './shortTray.css';

type TrayParts = Parts<'controller' | 'buildMode'>;

/** A button for each kind that can be built. In the short form its name is left to its label. */
function Blueprints({ parts, isShort }: { parts: TrayParts; isShort: boolean }): JSX.Element {
  const battle = parts.controller.watch();
  const wave = tonightsFoes(battle);
  return (
    <>
      {battle.buildable.map((kind, index) => {
        const name = nameOf({ kind });
        const detail = thingDetail(kind, battle);
        const key = TRAY_KEYS[index];
        const foes = wave.find(({ counters }) => counters[0] === kind);
        const rise = priceRiseSoFar(battle, kind);
        return (
          <Button
            key={kind}
            class={`blueprint ${kind}`}
            hint={isShort ? TEXT.format.labelled({ label: name, value: detail }) : detail}
            shortcut={isShort || device.value === 'pad' ? undefined : key && nameOfKey(key)}
            onPress={() => parts.buildMode.holdGhost(kind)}
          >
            <Icon name={kind} />
            <span class={isShort ? 'unseen' : undefined}>{name}</span>
            {rise > 0 && <b class="tally">{TEXT.tactics.dearerBy({ percent: rise })}</b>}
            <Stats stats={statsOfGoods(priceOf(battle, kind), battle.stock)} />
            {foes && (
              <span class="best-against">
                <Icon
                  name={foes.kind}
                  label={TEXT.offer.bestAgainst({ name: TEXT.tactics.things[foes.kind].name })}
                />
              </span>
            )}
          </Button>
        );
      })}
    </>
  );
}

/** The tray as it lies open all day, so that choosing a building is one tap. */
export function ShortTray({ parts }: { parts: TrayParts }): JSX.Element {
  return (
    <div class="short-tray" role="group" aria-label={TEXT.tactics.build}>
      <Blueprints parts={parts} isShort />
    </div>
  );
}

/** The tray that Build opens: it names each kind, and takes the keys' and the gamepad's focus. */
export function BuildTray({ parts }: { parts: TrayParts }): JSX.Element {
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (tray.current && isPointerless()) focusFirst(tray.current);
    return () => {
      if (isPointerless()) focusStage();
    };
  }, []);
  return (
    <div ref={tray} class="tray plate" role="group" aria-label={TEXT.tactics.build}>
      <Blueprints parts={parts} isShort={false} />
    </div>
  );
}
