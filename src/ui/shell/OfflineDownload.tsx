import type { JSX } from 'preact';
import { megabytes } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { downloadForOffline, offlineCopy } from '../../platform/offline/offlineCopy';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import './OfflineDownload.css';

const words = TEXT.offline;

/** How much of the game is kept for offline play, with a button to fetch the rest. */
export function OfflineDownload(): JSX.Element | null {
  if (!offlineCopy.value) return null;
  const { state, missingBytes, totalBytes } = offlineCopy.value;
  if (state === 'whole') {
    return (
      <div class="offline-download" role="status">
        <Glyph name="check" />
        {words.whole}
      </div>
    );
  }
  if (state === 'downloading') {
    return (
      <label class="offline-download">
        {words.downloading({ size: megabytes(missingBytes) })}
        <progress max={totalBytes} value={totalBytes - missingBytes} />
      </label>
    );
  }
  return (
    <Button colour="blue" class="offline-download" onPress={downloadForOffline}>
      <span>
        {words.download}{' '}
        <small>
          {state === 'stopped'
            ? words.stopped({ size: megabytes(missingBytes) })
            : words.size({ size: megabytes(missingBytes) })}
        </small>
      </span>
    </Button>
  );
}
