import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Parts } from '../../app/tactics/parts';
import { device, isPointerless } from '../../platform/input/device';
import { priceOf, riseOf } from '../../systems/tactics/building/prices';
import { focusFirst } from '../focus/moveFocus';
import { focusStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { detailOf } from '../text/almanac';
import { TEXT } from '../text/index';
import { Stats, statsOfGoods } from './Stats';

export function BuildTray({ parts }: { parts: Parts<'controller' | 'buildMode'> }): JSX.Element {
  const { buildable, stock } = parts.controller.watch();
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (tray.current && isPointerless()) focusFirst(tray.current);
    return () => {
      if (isPointerless()) focusStage();
    };
  }, []);
  return (
    <div ref={tray} class="tray plate" role="group" aria-label={TEXT.tactics.build}>
      {buildable.map((kind, index) => (
        <Button
          key={kind}
          class={`blueprint ${kind}`}
          hint={detailOf(TEXT.tactics.things[kind], parts.controller.battle)}
          shortcut={device.value === 'pad' ? undefined : String(index + 1)}
          onPress={() => parts.buildMode.holdGhost(kind)}
        >
          <Icon name={kind} />
          {riseOf(parts.controller.battle, kind) > 0 && (
            <b class="tally">{TEXT.tactics.dearerBy(riseOf(parts.controller.battle, kind))}</b>
          )}
          <span>{TEXT.tactics.things[kind][0]}</span>
          <Stats stats={statsOfGoods(priceOf(parts.controller.battle, kind), stock)} />
        </Button>
      ))}
    </div>
  );
}
