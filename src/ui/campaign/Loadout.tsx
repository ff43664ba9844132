import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../app/Profile';
import { keysOf } from '../../systems/core/lists';
import { ACTIONS } from '../../systems/tactics/content/actions';
import { ARMOURS, THROWABLE_POUNDS, type Throwable } from '../../systems/tactics/content/equipment';
import { HEROES, type HeroKind } from '../../systems/tactics/content/heroes';
import {
  healthIn,
  poundsOf,
  poundsWorn,
  THROWABLES,
  withMore,
  type Loadout as Packed,
} from '../../systems/tactics/loadout';
import { loadFor, SPEEDS } from '../../systems/tactics/movement/load';
import { canSetOut, loadoutFor } from '../../systems/tactics/preparation';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import { LoadBar } from './LoadBar';
import './Loadout.css';

const words = TEXT.loadout;
const { things, actions, pounds: inPounds } = TEXT.tactics;

interface ShelfProps {
  readonly hero: HeroKind;
  readonly packed: Packed;
  /** `note` says what the choice does. */
  readonly onChoose: (packed: Packed, note: string) => void;
}

function Armours({ hero, packed, onChoose }: ShelfProps): JSX.Element {
  return (
    <div class="shelf" role="group" aria-label={words.armour}>
      {keysOf(ARMOURS).map((armour) => {
        const [name, health] = [words.armours[armour], healthIn(hero, armour)];
        return (
          <Button
            key={armour}
            class="ware"
            colour="blue"
            label={name}
            pressed={packed.armour === armour}
            dimmed={!canSetOut(hero, { ...packed, armour })}
            onPress={() => onChoose({ ...packed, armour }, words.wears(name, health))}
          >
            <Icon name={armour} />
            <span>
              <span>
                <Icon name="heart" />
                {health}
              </span>
              {inPounds(poundsWorn(hero, armour))}
            </span>
          </Button>
        );
      })}
    </div>
  );
}

function Supply({ hero, packed, onChoose, kind }: ShelfProps & { kind: Throwable }): JSX.Element {
  const [name] = actions[kind];
  const change = (count: number): void =>
    onChoose(withMore(packed, kind, count), words.effects[kind](ACTIONS[kind]));
  return (
    <div class="supply">
      <Button
        class="ware"
        colour="green"
        label={words.pack(name)}
        dimmed={packed[kind] === 0 && !canSetOut(hero, withMore(packed, kind, 1))}
        onPress={() => change(1)}
      >
        <Icon name={kind} />
        <span>
          <b>{packed[kind] > 0 ? `×${packed[kind]}` : '+'}</b>
          {inPounds(THROWABLE_POUNDS[kind])}
        </span>
      </Button>
      <Button label={words.unpack(name)} dimmed={packed[kind] === 0} onPress={() => change(-1)}>
        <Glyph name="minus" />
      </Button>
    </div>
  );
}

interface LoadoutProps {
  readonly heroes: readonly HeroKind[];
  readonly profile: Profile;
}

/** Armour and throwables against weight, a hero at a time. Each choice is saved as it is made. */
export function Loadout({ heroes, profile }: LoadoutProps): JSX.Element | null {
  const [chosen, setChosen] = useState<HeroKind>();
  const [note, setNote] = useState<{ text: string; isRefusal?: boolean }>();
  const hero = heroes.find((kind) => kind === chosen) ?? heroes[0];
  if (!hero) return null;
  const packed = loadoutFor(profile.save.value.loadouts, hero);
  const { strength } = HEROES[hero];
  const pounds = poundsOf(hero, packed);
  const speed = SPEEDS[loadFor(strength, pounds)];

  const onChoose = (next: Packed, text: string): void => {
    const isRefusal = !canSetOut(hero, next);
    setNote({ text: isRefusal ? words.tooHeavy(things[hero][0]) : text, isRefusal });
    if (!isRefusal) profile.update((save) => (save.loadouts[hero] = next));
  };
  const turnTo = (kind: HeroKind): void => {
    setChosen(kind);
    setNote(undefined);
  };
  return (
    <section class="loadout" aria-label={words.title}>
      <div class="loadout-sheet">
        <header>
          {[...new Set(heroes)].map((kind) => (
            <Button
              key={kind}
              label={things[kind][0]}
              pressed={kind === hero}
              onPress={() => turnTo(kind)}
            >
              <Icon name={kind} />
            </Button>
          ))}
          <output key={speed} aria-label={words.speed(speed)}>
            <Icon name="boot" />
            {speed}
          </output>
          <span>{inPounds(pounds)}</span>
        </header>
        <LoadBar strength={strength} pounds={pounds} />
        <Armours hero={hero} packed={packed} onChoose={onChoose} />
        <div class="shelf supplies">
          {THROWABLES.map((kind) => (
            <Supply key={kind} kind={kind} hero={hero} packed={packed} onChoose={onChoose} />
          ))}
        </div>
        <p role="status" class={note?.isRefusal ? 'refused' : undefined}>
          {note?.text ?? words.invitation}
        </p>
      </div>
    </section>
  );
}
