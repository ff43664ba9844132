import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { randomSeed } from '../../app/runner/seeds';
import { exportIsland } from '../../app/skirmish/exportIsland';
import { CHALLENGES, routeOf, type Skirmish } from '../../app/skirmish/Skirmish';
import { TEXT } from '../../locales/text';
import { REGIONS } from '../../systems/catalog/regions';
import { keysOf } from '../../systems/core/lists';
import { generateIsland } from '../../systems/maps/island/generateIsland';
import { ISLAND_SIZES, specOf } from '../../systems/maps/island/islandSpec';
import type { Mission } from '../../systems/tactics/mission';
import { chartOf } from '../chart/chartOf';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { islandName } from '../wording/islandName';
import { useIslandLink } from './useIslandLink';
import './SkirmishSetup.css';

const words = TEXT.skirmish;
const LONGEST_SEED = 40;

interface ChoiceProps<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly captions: Readonly<Record<Name, string>>;
  readonly chosen: Name;
  readonly onChoose: (name: Name) => void;
}

function Choice<Name extends string>(props: ChoiceProps<Name>): JSX.Element {
  return (
    <div class="skirmish-choice" role="group" aria-label={props.label}>
      {props.names.map((name) => (
        <Button key={name} pressed={name === props.chosen} onPress={() => props.onChoose(name)}>
          {props.captions[name]}
        </Button>
      ))}
    </div>
  );
}

function Chart({ island }: { island: Mission }): JSX.Element {
  const { viewBox, shapes } = useMemo(() => chartOf(island), [island]);
  return (
    <svg viewBox={viewBox} role="img" aria-label={words.chart({ name: islandName(island.name) })}>
      {shapes.map(({ points, fill }, index) => (
        <polygon key={index} points={points} fill={fill} stroke={fill} />
      ))}
    </svg>
  );
}

/** Picks an island by its chart, and what comes ashore on it. */
export function SkirmishSetup({ app, onClose }: { app: App; onClose: () => void }): JSX.Element {
  const [skirmish, setSkirmish] = useState<Skirmish>(() => ({
    ...specOf(randomSeed()),
    size: 'medium',
    challenge: 'normal',
  }));
  // While the seed is being retyped it may be empty, and the last island stays.
  const [typed, setTyped] = useState(skirmish.seed);
  const [hasExportFailed, setExportFailed] = useState(false);
  const { seed, version, size, region, challenge } = skirmish;
  const island = useMemo(
    () => generateIsland({ seed, version, size, region }),
    [seed, version, size, region],
  );
  const link = useIslandLink(skirmish, island.name);

  const change = (part: Partial<Skirmish>): void => setSkirmish({ ...skirmish, ...part });
  const reseed = (text: string): void => {
    setTyped(text);
    if (text.trim()) change({ seed: text.trim() });
  };
  const save = (): void => {
    setExportFailed(false);
    exportIsland(island).catch(() => setExportFailed(true));
  };
  const best = challenge === 'peaceful' ? 0 : app.profile.save.value.skirmish.bestNights[challenge];
  const note = challenge === 'peaceful' ? words.peaceNote : words.endlessNote;

  const actions = (
    <>
      <Button label={words.back} onPress={onClose}>
        <Glyph name="back" />
      </Button>
      <Button colour="blue" class="wide" label={words.exportAs} onPress={save}>
        {words.export}
      </Button>
      <Button colour="blue" class="wide" label={words.share} onPress={() => link?.share()}>
        {words.shareBriefly}
      </Button>
      <Button colour="green" autofocus onPress={() => app.go(routeOf(skirmish))}>
        {words.play}
      </Button>
    </>
  );
  return (
    <Dialog title={words.title} actions={actions} onDismiss={onClose}>
      <div class="skirmish">
        <figure class={`skirmish-chart ${region}`}>
          <Chart island={island} />
          <figcaption class="outlined">
            <strong>{islandName(island.name)}</strong>
            <span>{best > 0 ? words.best({ count: best }) : note}</span>
          </figcaption>
          {hasExportFailed ? <p role="alert">{words.exportFailed}</p> : link?.field}
        </figure>
        <div class="skirmish-seed">
          <label>
            {words.seed}
            <input
              value={typed}
              maxLength={LONGEST_SEED}
              autocapitalize="off"
              autocomplete="off"
              spellcheck={false}
              onInput={(event) => reseed(event.currentTarget.value)}
            />
          </label>
          <Button colour="blue" label={words.another} onPress={() => reseed(randomSeed())}>
            <Glyph name="restart" />
          </Button>
        </div>
        <Choice
          label={words.size}
          names={keysOf(ISLAND_SIZES)}
          captions={words.sizes}
          chosen={size}
          onChoose={(name) => change({ size: name })}
        />
        <Choice
          label={words.region}
          names={REGIONS}
          captions={words.regions}
          chosen={region}
          onChoose={(name) => change({ region: name })}
        />
        <Choice
          label={words.challenge}
          names={CHALLENGES}
          captions={words.challenges}
          chosen={challenge}
          onChoose={(name) => change({ challenge: name })}
        />
      </div>
    </Dialog>
  );
}
