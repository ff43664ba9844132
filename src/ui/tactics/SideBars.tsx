import type { JSX } from 'preact';
import { portraitOf } from '../../app/tactics/looks';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import { fullHealthOf } from '../../systems/tactics/effects/stats';
import { BoonsButton } from '../boons/DayButtons';
import { queueKey, tacticsKey } from '../controls/keyNames';
import { focusStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { nameOf } from '../wording/almanac';

const words = TEXT.tactics;
const HERO_ACTIONS = ['firstHero', 'secondHero', 'thirdHero'] as const;

/** A gamepad has one button for them all, which the first one shows. */
function heroKey(index: number): string | undefined {
  const action = HERO_ACTIONS[index];
  return (action && tacticsKey(action)) ?? (index === 0 ? tacticsKey('nextHero') : undefined);
}

/** A portrait for each hero, with its health, and at night what it has left to spend. */
export function PartyBar({
  parts,
}: {
  parts: Parts<'controller' | 'selection' | 'selector' | 'dialogs'>;
}): JSX.Element {
  const battle = parts.controller.watch();
  const { heroes, workers, phase } = battle;
  return (
    <div class="party" onClickCapture={focusStage}>
      {heroes.map((hero, index) => (
        <Button
          key={hero.id}
          class="portrait with-health"
          label={nameOf(hero)}
          hint={words.healthOf({
            name: nameOf(hero),
            health: hero.health,
            full: fullHealthOf(battle, hero),
          })}
          shortcut={heroKey(index)}
          pressed={parts.selection.has(hero)}
          dimmed={hero.health <= 0 || (phase === 'night' && hero.spent.move && hero.spent.action)}
          onPress={() => parts.selector.selectHero(index)}
        >
          <Icon name={portraitOf(hero)} />
          <span class="vitality">
            <i style={{ width: `${(100 * hero.health) / fullHealthOf(battle, hero)}%` }} />
            <b>{hero.health}</b>
          </span>
          {phase === 'night' && hero.health > 0 && (
            <span class="unspent">
              {!hero.spent.move && <Icon name="boot" />}
              {!hero.spent.action && <Icon name="attack" />}
            </span>
          )}
        </Button>
      ))}
      {phase === 'day' && (
        <Button
          class="portrait"
          label={words.workers}
          shortcut={tacticsKey('workers')}
          onPress={() => parts.dialogs.open('workers')}
        >
          <Icon name="worker" />
          <b class="tally">{workers.length}</b>
        </Button>
      )}
    </div>
  );
}

export function Tools({
  parts,
}: {
  parts: Parts<
    'controller' | 'camera' | 'selection' | 'orders' | 'gameSpeed' | 'turns' | 'prompts'
  >;
}): JSX.Element {
  const { phase } = parts.controller.watch();
  const { orders, selection, controller } = parts;
  const { isPaused, daySpeed: speed } = parts.gameSpeed;
  return (
    <div class="tools">
      {phase === 'day' ? (
        <>
          <Button
            label={TEXT.pause}
            shortcut={tacticsKey('pause')}
            pressed={isPaused}
            onPress={() => parts.gameSpeed.setPaused(!isPaused)}
          >
            <Glyph name={isPaused ? 'play' : 'pause'} />
          </Button>
          <Button
            label={words.gameSpeed({ speed })}
            shortcut={tacticsKey('speed')}
            onPress={() => parts.gameSpeed.cycle()}
          >
            {speed}×
          </Button>
        </>
      ) : (
        <Button
          class="undo"
          label={words.undo}
          shortcut={tacticsKey('undo')}
          dimmed={!controller.canUndo}
          onPress={() => parts.turns.undo()}
        >
          <Glyph name="undo" />
        </Button>
      )}
      {phase === 'night' && <BoonsButton parts={parts} />}
      <Button
        label={words.turnView}
        shortcut={tacticsKey('turnRight')}
        onPress={() => parts.camera.turn(1)}
      >
        <Glyph name="orbit" />
      </Button>
      {selection.friends.length > 0 && (
        <Button
          label={words.queue}
          shortcut={queueKey()}
          pressed={orders.queueing}
          onPress={() => orders.toggleQueueing()}
        >
          <Icon name="flag" />
        </Button>
      )}
    </div>
  );
}
