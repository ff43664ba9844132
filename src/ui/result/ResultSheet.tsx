import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { PICTURES } from '../../platform/art/generated/pictures';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph, type GlyphName } from '../kit/Glyph';
import { LazyShop } from '../progress/lazyShop';
import { Confetti } from './Confetti';
import { GoalNews } from './GoalNews';
import { QuietRow } from './QuietRow';
import { ShopButton } from './ShopButton';
import './ResultSheet.css';

export interface WayOn {
  readonly name: string;
  readonly go: () => void;
}

interface ResultSheetProps {
  readonly app: App;
  readonly title: string;
  /** A triumph is celebrated, under this picture. */
  readonly triumph?: 'run' | 'fort';
  /** It counts toward goals and the shop, so it shows them. */
  readonly earns?: boolean;
  /** Stands under the summary, or beside it on a wide screen. */
  readonly aside?: ComponentChildren;
  /** The big button, which has the focus. */
  readonly onward: WayOn & { readonly glyph: GlyphName };
  readonly otherWays?: ComponentChildren;
  readonly home: WayOn;
  readonly children: ComponentChildren;
}

/** How any run or battle went, what it did for the player's goals and purse, and the ways on. */
export function ResultSheet(props: ResultSheetProps): JSX.Element {
  const { app, triumph, earns, aside, onward, home } = props;
  const [isShopping, setShopping] = useState(false);
  const crest = triumph && (
    <>
      <img class="crest" src={PICTURES[triumph]} alt="" draggable={false} />
      <Confetti />
    </>
  );
  const actions = (
    <>
      <Button colour="green" class="large onward" autofocus onPress={onward.go}>
        <Glyph name={onward.glyph} />
        {onward.name}
      </Button>
      <QuietRow>
        {props.otherWays}
        {earns && <ShopButton save={app.profile.save.value} onPress={() => setShopping(true)} />}
        <Button onPress={home.go}>{home.name}</Button>
      </QuietRow>
    </>
  );
  return (
    <>
      <Dialog
        title={props.title}
        colour={triumph ? 'gold' : 'red'}
        class={`result ${triumph ? 'triumph' : ''}`}
        crest={crest}
        actions={actions}
      >
        <div>
          {props.children}
          {earns && <GoalNews app={app} looksAhead={!aside} />}
        </div>
        {aside && <div>{aside}</div>}
      </Dialog>
      {isShopping && <LazyShop app={app} onClose={() => setShopping(false)} />}
    </>
  );
}
