import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { MapDesk, type DeskNews } from '../../app/ownMaps/MapDesk';
import { deviceShelf } from '../../app/ownMaps/Shelf';
import type { Dropped } from '../../platform/fileDrop';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { TEXT } from '../text';
import { ownMaps as words } from '../text/ownMaps';
import { MapFaults } from './MapFaults';
import { MapPreview } from './MapPreview';
import { MapShelf } from './MapShelf';
import './OwnMaps.css';

interface OwnMapsProps {
  readonly app: App;
  readonly dropped: readonly Dropped[];
  /** Files are being dragged over the page. */
  readonly isHovering: boolean;
  readonly onClose: () => void;
}

interface Sheet {
  readonly body: JSX.Element;
  readonly actions: JSX.Element;
}

function describe(news: DeskNews | undefined): string {
  if (typeof news !== 'object') return news ? words[news] : '';
  const { added, faulty, replaced, skipped } = news;
  if (added.length + faulty.length === 0) return words.noMap;
  if (added.length === 1 && faulty.length === 0) return replaced ? words.replaced : '';
  const parts = [
    added.length > 0 && words.added(added.length),
    skipped > 0 && words.skipped(skipped),
  ];
  return parts.filter(Boolean).join(' ');
}

/** Import maps from Tiled, look them over, play them and remove them. */
export function OwnMaps({ app, dropped, isHovering, onClose }: OwnMapsProps): JSX.Element {
  const [desk] = useState(() => new MapDesk(deviceShelf));
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void desk.take(dropped), [desk, dropped]);

  const page = desk.page.value;
  const trouble = desk.shelf.trouble.value;
  const news = describe(desk.news.value);
  const toShelf = (): void => desk.turnTo({ kind: 'shelf' });
  const back = (
    <Button onPress={toShelf}>
      <Glyph name="left" />
      {words.back}
    </Button>
  );
  const choose = (
    <Button colour="green" autofocus onPress={() => picker.current?.click()}>
      {words.choose}
    </Button>
  );

  function sheetOf(): Sheet {
    if (page.kind === 'faults') {
      return {
        body: <MapFaults reports={page.result.faulty} />,
        actions: (
          <>
            {back}
            {choose}
          </>
        ),
      };
    }
    const map = page.kind === 'map' && desk.shelf.find(page.id);
    if (map) {
      const remove = (): void =>
        page.isRemoving ? desk.remove(map.id) : desk.turnTo({ ...page, isRemoving: true });
      return {
        body: (
          <MapPreview
            mission={map.mission}
            onPlay={(difficulty) => {
              onClose();
              app.go({ mode: 'tactics', map: map.id, difficulty });
            }}
          />
        ),
        actions: (
          <>
            {back}
            <Button colour={page.isRemoving ? 'red' : 'dusk'} onPress={remove}>
              {page.isRemoving ? words.reallyRemove : words.remove}
            </Button>
          </>
        ),
      };
    }
    return {
      body: (
        <>
          <div class="own-drop">
            {choose}
            <p>
              <strong>{words.dropHint}</strong>
              {words.kinds}
            </p>
          </div>
          <MapShelf shelf={desk.shelf} onOpen={(id) => desk.turnTo({ kind: 'map', id })} />
        </>
      ),
      actions: (
        <>
          <Button colour="gold" onPress={() => void desk.saveStarter()}>
            <Glyph name="down" />
            {words.starter}
          </Button>
          <Button onPress={onClose}>{TEXT.close}</Button>
        </>
      ),
    };
  }

  const { body, actions } = sheetOf();
  const isFaulty = page.kind === 'faults';
  return (
    <div class={`own-maps ${isHovering ? 'hovering' : ''}`}>
      <Dialog
        // Each page opens afresh: at its top, and with the focus inside it.
        key={page.kind}
        title={isFaulty ? words.faulty : TEXT.ownMaps}
        colour={isFaulty ? 'red' : 'blue'}
        onDismiss={page.kind === 'shelf' ? onClose : toShelf}
        actions={actions}
      >
        {trouble && (
          <p class="own-news plate" role="alert">
            {words.troubles[trouble]}
          </p>
        )}
        {news && (
          <p class="own-news plate" role="status">
            {news}
          </p>
        )}
        {body}
      </Dialog>
      {/* It names no kinds of file, as a phone would grey out those that it does not know. */}
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void desk.take([...(currentTarget.files ?? [])]);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = '';
        }}
      />
    </div>
  );
}
