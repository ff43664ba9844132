import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Parts } from '../../app/tactics/parts';
import { language, TEXT } from '../../locales/text';
import { device } from '../../platform/input/device';
import { hudLayout } from '../../platform/presentation';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import { lastRoundOf } from '../../systems/tactics/aims';
import { RESOURCES } from '../../systems/tactics/content/resources';
import { hordeOf, waveTonight } from '../../systems/tactics/lookup';
import { isPeaceful } from '../../systems/tactics/waves';
import { tacticsKey } from '../controls/keyNames';
import { focusStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Counter } from '../kit/Counter';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';

const words = TEXT.tactics;
const URGENT_SECONDS = 10;

function Clock({ parts }: { parts: Parts<'controller' | 'buildMode' | 'turns'> }): JSX.Element {
  const battle = parts.controller.watch();
  const { day, waves, round } = battle;
  const nights = battle.endlessSeed === null ? waves.length : 0;
  if (isPeaceful(battle)) {
    return (
      <div class="clock plate">
        <Icon name="sun" />
        <strong>{TEXT.skirmish.atPeace}</strong>
      </div>
    );
  }
  if (battle.phase !== 'day') {
    const foes = hordeOf(battle).length + waveTonight(battle).length;
    return (
      <div class="clock plate">
        <div class="foes-left" role="img" aria-label={words.foesLeft({ enemies: foes })}>
          <Icon name="shambler" />
          <b key={foes} class="tally">
            {foes}
          </b>
        </div>
        <span>
          <small>{words.night({ night: day, nights })}</small>
          <strong>{words.round({ round, last: lastRoundOf(battle) ?? 0 })}</strong>
        </span>
      </div>
    );
  }
  const seconds = Math.ceil(battle.daylightTicks / TICKS_PER_SECOND);
  return (
    <Button
      class="clock wide"
      colour={seconds <= URGENT_SECONDS ? 'red' : 'dusk'}
      label={words.callNight}
      shortcut={
        parts.buildMode.ghost && device.value === 'pad' ? undefined : tacticsKey('callNight')
      }
      onPress={() => parts.turns.requestNight()}
    >
      <Icon name="sun" />
      <span>
        <small>{words.day({ day, days: nights })}</small>
        <strong>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</strong>
      </span>
      <Icon name="moon" />
    </Button>
  );
}

export function TopBar({
  parts,
}: {
  parts: Parts<'controller' | 'camera' | 'counters' | 'dialogs' | 'buildMode' | 'turns'>;
}): JSX.Element {
  const { stock } = parts.controller.watch();
  const counters = useRef<HTMLDivElement>(null);
  const layout = parts.camera.viewport.value;
  useLayoutEffect(() => {
    RESOURCES.forEach((resource, index) => {
      const box = counters.current?.children[index]?.getBoundingClientRect();
      if (box) parts.counters[resource] = { x: box.left + 8, y: box.bottom };
    });
  }, [parts, layout, hudLayout.value, language.value]);
  return (
    <div class="top-bar" onClickCapture={focusStage}>
      <Button
        label={words.menu}
        shortcut={tacticsKey('menu') ?? tacticsKey('back')}
        onPress={() => parts.dialogs.open('menu')}
      >
        <Glyph name="list" />
      </Button>
      <div class="stock" ref={counters}>
        {RESOURCES.map((resource) => (
          <Counter key={resource} icon={resource} label={words[resource]} value={stock[resource]} />
        ))}
      </div>
      <Clock parts={parts} />
    </div>
  );
}
