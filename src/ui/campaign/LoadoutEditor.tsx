import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../app/Profile';
import { HERO_LOOKS } from '../../app/tactics/looks/heroes';
import { say, TEXT } from '../../locales/text';
import type { Founder } from '../../systems/catalog/heroes';
import { NO_HOLDER } from '../../systems/effects/held';
import { ARMOUR_KINDS } from '../../systems/tactics/content/effects/armours';
import { THROWABLE_POUNDS, type Throwable } from '../../systems/tactics/content/throwables';
import { actionStats, heroStats } from '../../systems/tactics/effects/stats';
import {
  NO_THROWABLES,
  poundsOf,
  THROWABLES,
  type Loadout as Packed,
} from '../../systems/tactics/loadout';
import { loadFor, SPEEDS } from '../../systems/tactics/movement/load';
import { canSetOut, loadoutFor, MOST_PACKED } from '../../systems/tactics/preparation';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { figuresIn, tradeOf } from './describeArmour';
import { LoadBar } from './LoadBar';
import './LoadoutEditor.css';

const words = TEXT.loadout;
const { things, actions, pounds: inPounds } = TEXT.tactics;

interface ShelfProps {
  readonly hero: Founder;
  readonly packed: Packed;
  readonly onChoose: (packed: Packed) => void;
}

function Armours({ hero, packed, onChoose }: ShelfProps): JSX.Element {
  return (
    <div class="armours" role="group" aria-label={words.armour}>
      {ARMOUR_KINDS.map((armour) => (
        <Button
          key={armour}
          pressed={packed.armour === armour}
          dimmed={!canSetOut(hero, { ...packed, armour })}
          onPress={() => onChoose({ ...packed, armour })}
        >
          <Icon name={`${hero}-${armour}`} />
          {words.armours[armour]}
          <small>
            <Icon name="heart" label={TEXT.tactics.health} />
            {figuresIn(hero, armour).health}
            <Icon name="boot" label={TEXT.tactics.speed} />
            {figuresIn(hero, armour).speed}
            <Icon name="hourglass" label={words.rests} />
            {figuresIn(hero, armour).rest}
          </small>
        </Button>
      ))}
      <span class="trade" aria-live="polite">
        {tradeOf(hero, packed.armour)}
      </span>
    </div>
  );
}

/** Packing one kind leaves any other behind. */
function Supply({ hero, packed, onChoose, kind }: ShelfProps & { kind: Throwable }): JSX.Element {
  const name = actions[kind].name;
  const { damage, heals } = actionStats(NO_HOLDER, NO_HOLDER, kind);
  const isPacked = packed[kind] > 0;
  const next = { ...packed, ...NO_THROWABLES, [kind]: isPacked ? 0 : MOST_PACKED };
  return (
    <div class={`entry ${isPacked ? 'packed' : ''}`}>
      <Icon name={kind} />
      <div>
        <strong>
          {name} <small>{inPounds({ pounds: THROWABLE_POUNDS[kind] })}</small>
        </strong>
        {say(words.effects[kind], { damage, heals })}
      </div>
      <Button
        colour="green"
        label={words.pack({ name })}
        pressed={isPacked}
        dimmed={!canSetOut(hero, next)}
        onPress={() => onChoose(next)}
      >
        <Glyph name={isPacked ? 'check' : 'plus'} />
      </Button>
    </div>
  );
}

interface LoadoutProps {
  readonly heroes: readonly Founder[];
  readonly profile: Profile;
}

/** Armour and throwables against weight, a hero at a time. Each choice is saved as it is made. */
export function LoadoutEditor({ heroes, profile }: LoadoutProps): JSX.Element | null {
  const [chosen, setChosen] = useState<Founder>();
  const [isRefused, setRefused] = useState(false);
  const hero = heroes.find((kind) => kind === chosen) ?? heroes[0];
  if (!hero) return null;
  const packed = loadoutFor(profile.save.value.loadouts, hero);
  const { strength } = heroStats(NO_HOLDER, { kind: hero });
  const pounds = poundsOf(hero, packed);
  const speed = SPEEDS[loadFor(strength, pounds)];

  const onChoose = (next: Packed): void => {
    const isBearable = canSetOut(hero, next);
    setRefused(!isBearable);
    if (isBearable) profile.update((save) => (save.loadouts[hero] = next));
  };
  const turnTo = (kind: Founder): void => {
    setChosen(kind);
    setRefused(false);
  };
  return (
    <section class="loadout" aria-label={words.title}>
      <div class="loadout-sheet">
        <header>
          {[...new Set(heroes)].map((kind) => (
            <Button
              key={kind}
              label={things[kind].name}
              pressed={kind === hero}
              onPress={() => turnTo(kind)}
            >
              <Icon
                name={HERO_LOOKS[kind][loadoutFor(profile.save.value.loadouts, kind).armour].icon}
              />
            </Button>
          ))}
          <h3>{things[hero].name}</h3>
        </header>
        <Armours hero={hero} packed={packed} onChoose={onChoose} />
        <div class="supplies">
          {THROWABLES.map((kind) => (
            <Supply key={kind} kind={kind} hero={hero} packed={packed} onChoose={onChoose} />
          ))}
          <small>{words.oneEach}</small>
        </div>
        <LoadBar strength={strength} pounds={pounds} />
        <p role="status" class={isRefused ? 'refused' : undefined}>
          {isRefused
            ? words.tooHeavy({ hero: things[hero].the })
            : words.burden({ pounds, cells: speed })}
        </p>
      </div>
    </section>
  );
}
