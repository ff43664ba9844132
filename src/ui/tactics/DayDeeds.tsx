import type { JSX } from 'preact';
import type { BuildGhost } from '../../app/tactics/BuildGhost';
import { portraitOf } from '../../app/tactics/looks';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import { device } from '../../platform/input/device';
import type { Salvage } from '../../systems/tactics/battle';
import type { Building } from '../../systems/tactics/building/building';
import { upgradeOf } from '../../systems/tactics/building/works';
import { refusalOf } from '../../systems/tactics/commands/execute';
import { structureOf } from '../../systems/tactics/content/buildings';
import { standingHeroes } from '../../systems/tactics/lookup';
import { speedOf } from '../../systems/tactics/movement/load';
import { tacticsKey } from '../controls/keyNames';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { theNameOf } from '../wording/almanac';
import { CancelDeed, ConfirmDeed, DeedButton } from './DeedButton';
import { Stats, statsOfGoods } from './Stats';

const words = TEXT.tactics;

/** A button for each hero that could be sent for a find, with its speed on the way home. */
export function FetchDeeds({
  parts,
  find,
}: {
  parts: Parts<'controller' | 'selection'>;
  find: Salvage;
}): JSX.Element {
  const battle = parts.controller.watch();
  return (
    <>
      {standingHeroes(battle).map((hero) => {
        const command = { type: 'work', unit: hero.id, target: find.id } as const;
        const speed = speedOf(battle, {
          ...hero,
          drawn: false,
          carrying: [...hero.carrying, find.kind],
        });
        return (
          <Button
            key={hero.id}
            class="deed fetch wide"
            colour="green"
            label={words.sendToFetch({ name: theNameOf(hero), speed })}
            dimmed={refusalOf(battle, command) !== undefined}
            onPress={() => parts.controller.give([command], find) && parts.selection.set([])}
          >
            <Icon name={portraitOf(hero)} />
            {words.fetch}
            <b class="tally">
              <Icon name="boot" />
              {speed}
            </b>
          </Button>
        );
      })}
    </>
  );
}

export function BuildingDeeds({
  parts,
  building,
}: {
  parts: Parts<'controller' | 'buildMode'>;
  building: Building;
}): JSX.Element {
  const battle = parts.controller.watch();
  const upgrade = upgradeOf(battle, building);
  const cancel = (): void =>
    void parts.controller.give([{ type: 'cancel', building: building.id }]);
  return (
    <>
      {upgrade && (
        <Button
          colour="green"
          class="offer"
          shortcut={tacticsKey('upgrade')}
          onPress={() => parts.buildMode.offer('upgrade')}
        >
          <Icon name="upgrade" />
          <span>
            {words.upgrade}
            <Stats stats={statsOfGoods(upgrade.cost, battle.stock)} />
          </span>
        </Button>
      )}
      {building.works && (
        <DeedButton icon="coin" class="deed wordy" name={words.cancelWorks} onPress={cancel} />
      )}
      {building.built && !structureOf(building.kind).vital && (
        <DeedButton
          icon="coin"
          name={words.sell}
          shortcut={tacticsKey('sell')}
          onPress={() => parts.buildMode.offer('sell')}
        />
      )}
    </>
  );
}

export function GhostDeeds({
  parts,
  ghost,
}: {
  parts: Parts<'controller' | 'orders' | 'buildMode' | 'savingUp'>;
  ghost: BuildGhost;
}): JSX.Element {
  parts.controller.watch();
  const { seconds = Infinity } = parts.savingUp;
  const confirm = (): void => parts.buildMode.confirmSite(false);
  const fits = ghost.fitting.length > 0;
  return (
    <>
      <CancelDeed parts={parts} />
      {!ghost.isLine && (
        <span onPointerEnter={() => parts.buildMode.showGhost()}>
          <Button
            colour="blue"
            class="verdict"
            label={words.rotate}
            shortcut={tacticsKey('rotate')}
            onPress={() => parts.buildMode.rotateGhost()}
          >
            <Glyph name="restart" />
          </Button>
        </span>
      )}
      {device.value === 'touch' &&
        (seconds < Infinity && (!fits || parts.savingUp.isUnderWay) ? (
          <Button
            colour="gold"
            class="verdict save-up"
            label={words.saveUp}
            pressed={parts.savingUp.isUnderWay}
            onPress={confirm}
          >
            <Icon name="hourglass" />
            {words.waitOf({ seconds })}
          </Button>
        ) : (
          <ConfirmDeed dimmed={!fits} onPress={confirm} />
        ))}
    </>
  );
}
