import type { JSX } from 'preact';
import { SPEEDS, type Table } from '../../app/tactics/Table';
import { itemAt } from '../../systems/core/lists';
import { fullHealthOf } from '../../systems/tactics/combat/harm';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import { nameOf } from './describeThing';

const words = TEXT.tactics;

/** A portrait for each hero, with its health, and at night what it has left to spend. */
export function Party({ table }: { table: Table }): JSX.Element {
  const { heroes, workers, phase } = table.watch();
  return (
    <div class="party">
      {heroes.map((hero, index) => (
        <Button
          key={hero.id}
          class="portrait"
          label={nameOf(hero)}
          shortcut={String(index + 1)}
          pressed={table.selection.has(hero)}
          dimmed={hero.health <= 0 || (phase === 'night' && hero.spent.move && hero.spent.action)}
          onPress={() => table.selectHero(index)}
        >
          <Icon name={hero.kind} />
          <span class="vitality">
            <i style={{ width: `${(100 * hero.health) / fullHealthOf(hero)}%` }} />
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
          onPress={() => table.update({ dialog: 'workers' })}
        >
          <Icon name="worker" />
          <b class="tally">{workers.length}</b>
        </Button>
      )}
    </div>
  );
}

export function Tools({ table }: { table: Table }): JSX.Element {
  const { phase } = table.watch();
  const { isPaused, speed, orders, selection, conductor } = table;
  const nextSpeed = itemAt(SPEEDS, (SPEEDS.indexOf(speed) + 1) % SPEEDS.length);
  return (
    <div class="tools">
      {phase === 'day' ? (
        <>
          <Button
            label={TEXT.pause}
            shortcut="P"
            pressed={isPaused}
            onPress={() => table.update({ isPaused: !isPaused })}
          >
            <Glyph name={isPaused ? 'play' : 'pause'} />
          </Button>
          <Button
            label={words.gameSpeed(speed)}
            onPress={() => table.update({ speed: nextSpeed, isPaused: false })}
          >
            {speed}×
          </Button>
        </>
      ) : (
        <Button
          class="undo"
          label={words.undo}
          shortcut="Z"
          dimmed={!conductor.canUndo}
          onPress={() => table.undo()}
        >
          <Glyph name="undo" />
        </Button>
      )}
      <Button label={words.turnView} shortcut="E" onPress={() => table.camera.turn(1)}>
        <Glyph name="orbit" />
      </Button>
      {selection.friends.length > 0 && (
        <Button
          label={words.queue}
          shortcut="Shift"
          pressed={orders.queueing}
          onPress={() => orders.toggleQueueing()}
        >
          <Icon name="flag" />
        </Button>
      )}
    </div>
  );
}
