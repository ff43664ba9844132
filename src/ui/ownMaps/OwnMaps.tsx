import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { MapImportFlow, type ImportPage, type ImportStatus } from '../../app/ownMaps/MapImportFlow';
import { deviceLibrary } from '../../app/ownMaps/MapLibrary';
import { TEXT } from '../../locales/text';
import type { Dropped } from '../../platform/fileDrop';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { useCover } from '../kit/useCover';
import { SaveImport } from '../progress/SaveImport';
import { MapFaults } from './MapFaults';
import { MapList } from './MapList';
import { MapPreview } from './MapPreview';
import { MapShare } from './MapShare';
import { ReplaceQuestion } from './ReplaceQuestion';
import './OwnMaps.css';

const words = TEXT.ownMaps;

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

function describe(news: ImportStatus | undefined): string {
  if (typeof news !== 'object') return news ? words[news] : '';
  const { added, unchanged, replaced, faulty, skipped } = news;
  const read = added.length + unchanged.length + replaced.length + faulty.length;
  if (read === 0) return words.noMap;
  const parts = [
    // A single new map speaks for itself.
    added.length > 0 && read > 1 && words.added({ count: added.length }),
    replaced.length > 0 && words.replaced({ count: replaced.length }),
    unchanged.length > 0 && words.unchanged({ count: unchanged.length }),
    skipped > 0 && words.skipped({ count: skipped }),
  ];
  return parts.filter(Boolean).join(' ');
}

interface PageProps {
  readonly app: App;
  readonly flow: MapImportFlow;
  readonly page: ImportPage;
  readonly onClose: () => void;
}

function Page({ app, flow, page, onClose }: PageProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const trouble = flow.library.trouble.value;
  const news = describe(flow.news.value);
  const toList = (): void => flow.turnTo({ kind: 'list' });
  const back = (
    <Button onPress={toList}>
      <Glyph name="back" />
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
    const map = page.kind === 'map' && flow.library.find(page.id);
    if (map) {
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
            <Button onPress={() => flow.turnTo({ ...page, isRemoving: true })}>
              {words.remove}
            </Button>
            <MapShare mission={map.mission} />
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
          <MapList library={flow.library} onOpen={(id) => flow.turnTo({ kind: 'map', id })} />
        </>
      ),
      actions: (
        <>
          <Button colour="gold" onPress={() => void flow.saveStarter()}>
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
    <>
      <Dialog
        // Each page opens afresh: at its top, and with the focus inside it.
        key={page.kind}
        class="own-page"
        title={isFaulty ? words.faulty : words.title}
        colour={isFaulty ? 'red' : 'blue'}
        onDismiss={page.kind === 'list' ? onClose : toList}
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
          void flow.take([...(currentTarget.files ?? [])]);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

/** One dialog at a time: a question that is waiting, or else the open page. */
function Foremost({ app, flow, onClose }: Omit<PageProps, 'page'>): JSX.Element | null {
  useCover();
  const { edit } = flow;
  const page = flow.page.value;
  const [save, ...laterSaves] = flow.saves.value;
  if (save) {
    const isLast = !page && laterSaves.length === 0;
    return (
      <SaveImport
        key={save}
        app={app}
        opened={save}
        onClose={isLast ? onClose : () => flow.closeSave()}
      />
    );
  }
  if (edit) {
    return (
      <ReplaceQuestion
        key={edit}
        edit={edit}
        onReplace={() => flow.answerEdit('replace')}
        onKeepBoth={() => flow.answerEdit('keepBoth')}
      />
    );
  }
  const doomed = page?.kind === 'map' && page.isRemoving && flow.library.find(page.id);
  if (doomed) {
    return (
      <Confirm
        title={words.removeAsk}
        yes={words.remove}
        no={words.keep}
        onYes={() => flow.remove(doomed.id)}
        onNo={() => flow.turnTo({ kind: 'map', id: doomed.id })}
      >
        <p>{words.removeDetail({ name: doomed.mission.name })}</p>
      </Confirm>
    );
  }
  return page ? <Page app={app} flow={flow} page={page} onClose={onClose} /> : null;
}

/** Import maps from Tiled, look them over, play them and remove them. It also offers a dropped save. */
export function OwnMaps({ app, dropped, isHovering, onClose }: OwnMapsProps): JSX.Element | null {
  const [flow] = useState(() => new MapImportFlow(deviceLibrary));
  useEffect(() => {
    if (dropped.length > 0) void flow.take(dropped);
    else flow.turnTo({ kind: 'list' });
  }, [flow, dropped]);

  if (!flow.page.value && flow.saves.value.length === 0) return null;
  return (
    <div class={`own-maps ${isHovering ? 'hovering' : ''}`}>
      <Foremost app={app} flow={flow} onClose={onClose} />
    </div>
  );
}
