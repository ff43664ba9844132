// What is shown over an expedition's road: before it, in a pause, and at the gate.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import type { ExpeditionRoad } from '../../app/expedition/ExpeditionRoad';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { paragraph } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { itemAt } from '../../systems/core/lists';
import { chooseLegRunner } from '../../systems/expedition/advance';
import { destinationOf } from '../../systems/expedition/destinations';
import {
  legOf,
  NIGHTS_BY_LEG,
  prizesOf,
  type Fork,
  type FortPrize,
} from '../../systems/expedition/expedition';
import { foesThinned, ZOMBIES_A_FOE } from '../../systems/expedition/landfall';
import { outpostAt } from '../../systems/expedition/outpostCache';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Entry } from '../kit/Entry';
import { Glyph } from '../kit/Glyph';
import { HomeButton } from '../kit/HomeButton';
import { Icon } from '../kit/Icon';
import { MoveChart } from '../runner/Moves';
import { SettingsButton } from '../settings/Settings';
import { nameOf } from '../wording/almanac';
import { aimAt } from '../wording/expedition';
import { islandName } from '../wording/islandName';
import { perkOf } from '../wording/road';
import { ChartDialog } from './ChartDialog';
import { describePrize } from './describePrize';
import { JourneyChart } from './JourneyChart';

const words = TEXT.expedition;

export interface LegProps {
  readonly app: App;
  readonly session: RunnerSession;
  readonly road: ExpeditionRoad;
}

/** Each fork's two prizes. Pressing one says what it is, in place of the note. */
function ForkPreview({ forks, note }: { forks: readonly Fork[]; note: string }): JSX.Element {
  const [asked, setAsked] = useState<FortPrize>();
  return (
    <>
      <table class="fork-preview">
        <tbody>
          {(['safe', 'bold'] as const).map((way) => (
            <tr key={way} class={way}>
              <th scope="row">{TEXT.runner.ways[way]}</th>
              {forks.map(({ [way]: prize }, index) => {
                const { icon, name } = describePrize(prize);
                return (
                  <td key={index}>
                    <button
                      type="button"
                      aria-pressed={prize === asked}
                      onClick={() => setAsked(prize === asked ? undefined : prize)}
                    >
                      <Icon name={icon} />
                      {name}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="camp-note fork-note" role="status">
        {asked ? describePrize(asked).detail : note}
      </p>
    </>
  );
}

function CaravanButton({ road }: Pick<LegProps, 'road'>): JSX.Element {
  return (
    <Button colour="blue" once hint={words.caravanDetail} onPress={() => road.takeCaravan()}>
      <Icon name="caravan" />
      {words.caravan}
    </Button>
  );
}

export function Trailhead({ app, session, road }: LegProps): JSX.Element {
  const { expedition } = road;
  const state = expedition.state.value;
  const { forks, runner } = legOf(state);
  const destination = destinationOf(state);
  const actions = (
    <>
      <HomeButton app={app} />
      <CaravanButton road={road} />
      <Button colour="green" class="camp-main" autofocus onPress={() => session.runAgain()}>
        {words.run}
      </Button>
    </>
  );
  return (
    <Dialog
      title={words.roadTo({ name: islandName(outpostAt(destination).name) })}
      class="camp-sheet"
      actions={actions}
    >
      <div>
        <JourneyChart expedition={state} />
        <div class="runner-pick" role="group" aria-label={words.runner}>
          {state.heroes.map(({ kind }) => (
            <Button
              key={kind}
              class="hero-pick"
              label={nameOf({ kind })}
              pressed={kind === runner}
              onPress={() => expedition.change((latest) => chooseLegRunner(latest, kind))}
            >
              <Icon name={kind} />
            </Button>
          ))}
          <p class="camp-note" role="status">
            {perkOf(runner)}
          </p>
        </div>
      </div>
      <div>
        <ForkPreview
          forks={forks}
          note={paragraph([
            words.strikeThem({ zombies: ZOMBIES_A_FOE }),
            words.forfeit,
            words.caravanDetail,
          ])}
        />
      </div>
    </Dialog>
  );
}

export function LegPause({ app, session, road }: LegProps): JSX.Element {
  const [showsChart, setShowsChart] = useState(false);
  const actions = (
    <>
      <Button colour="green" class="large run-main" autofocus onPress={() => session.resume()}>
        <Glyph name="play" />
        {TEXT.resume}
      </Button>
      <CaravanButton road={road} />
      <Button colour="blue" onPress={() => setShowsChart(true)}>
        {words.chartBriefly}
      </Button>
      <SettingsButton />
      <HomeButton app={app} />
    </>
  );
  return (
    <>
      <Dialog
        title={TEXT.paused}
        class="run-menu leg-pause"
        actions={actions}
        isPauseMenu
        onDismiss={() => session.resume()}
      >
        <MoveChart />
        <p class="camp-note">{words.caravanDetail}</p>
      </Dialog>
      {showsChart && (
        <ChartDialog expedition={road.expedition} onClose={() => setShowsChart(false)} />
      )}
    </>
  );
}

export function Gate({ app, road }: LegProps): JSX.Element {
  const state = road.expedition.state.value;
  const leg = legOf(state);
  const destination = destinationOf(state);
  const actions = (
    <>
      <HomeButton app={app} />
      <Button colour="green" class="camp-main" autofocus onPress={() => road.goOn()}>
        {words.toIsland}
      </Button>
    </>
  );
  return (
    <Dialog
      title={islandName(outpostAt(destination).name)}
      colour="gold"
      class="camp-sheet"
      actions={actions}
    >
      <div>
        <JourneyChart expedition={state} />
        <p>
          <strong class="camp-heading">
            {aimAt(destination, itemAt(NIGHTS_BY_LEG, state.legs.length - 1))}
          </strong>
          {words.thinned({
            count: leg.road ? foesThinned(leg.road) : 0,
            size: road.firstNight.size,
          })}
        </p>
        {state.legs.length === 1 && (
          <p class="camp-note">{paragraph([TEXT.tactics.keepLasts, words.prizes.repairsDetail])}</p>
        )}
      </div>
      <div>
        {prizesOf(leg).map((prize, index) => (
          <Entry key={index} {...describePrize(prize, leg.road?.feats)} />
        ))}
      </div>
    </Dialog>
  );
}
