import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import { importProgress, saveExportOf, type OpenedSave } from '../../app/progress/saveTransfer';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { keysOf } from '../../systems/core/lists';
import {
  MOST_FILE_MEGABYTES,
  type SaveExport,
  type SaveFile,
} from '../../systems/progress/saveFile';
import { gemsInHand } from '../../systems/progress/shop';
import { STANDINGS } from '../../systems/progress/standings';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Dialog } from '../kit/Dialog';
import './SavePage.css';

const words = TEXT.saves;

/** A battle or run left going would write itself into the new progress. */
export function leavePlay(app: App): void {
  if (app.play.peek()?.mode !== 'title') app.go({ mode: 'title' });
}

function summaryOf({ save, maps }: SaveExport): Record<keyof typeof words.summary, number> {
  return {
    stars: STANDINGS.stars(save),
    gems: gemsInHand(save),
    best: save.runner.bestPoints,
    goals: save.journal.goalsDone.length,
    battles: save.battles.length,
    maps: maps.length,
  };
}

function Comparison({ app, inFile }: { app: App; inFile: SaveExport }): JSX.Element {
  const here = useMemo(() => saveExportOf(app.profile), [app]);
  return (
    <table class="save-summary">
      <thead>
        <tr>
          <td />
          <th>{words.here}</th>
          <th>{words.inFile}</th>
        </tr>
      </thead>
      <tbody>
        {keysOf(words.summary).map((figure) => (
          <tr key={figure}>
            <th scope="row">{words.summary[figure]}</th>
            <td>{number(summaryOf(here)[figure])}</td>
            <td>{number(summaryOf(inFile)[figure])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ReportProps {
  readonly title: string;
  readonly colour?: 'red';
  readonly lines: readonly string[];
  readonly onClose: () => void;
}

function Report({ title, colour, lines, onClose }: ReportProps): JSX.Element {
  return (
    <Dialog
      title={title}
      colour={colour}
      onDismiss={onClose}
      actions={
        <Button colour="green" autofocus onPress={onClose}>
          {words.understood}
        </Button>
      }
    >
      {lines.map((line) => (
        <p key={line} class="save-report" role="alert">
          {line}
        </p>
      ))}
    </Dialog>
  );
}

function leftOutOf({ damaged }: SaveFile): string | false {
  const parts = keysOf(damaged).flatMap((part) =>
    damaged[part] > 0 ? words.leftOut[part]({ count: damaged[part] }) : [],
  );
  return parts.length > 0 && words.leftOut.all({ parts });
}

/** Gives what the player should know of how it went. */
function replaceProgress(app: App, file: SaveFile): string[] {
  leavePlay(app);
  const { copies, unkept } = importProgress(app.profile, file);
  return [
    leftOutOf(file),
    copies > 0 && words.mapsKeptBoth({ count: copies }),
    unkept > 0 && words.mapsLeftOver({ count: unkept }),
    !app.profile.isSaving.peek() && words.notSaving,
  ].filter((line) => line !== false);
}

interface SaveImportProps {
  readonly app: App;
  readonly opened: OpenedSave;
  /** Takes the place of a report, when there is nothing to tell but that all went well. */
  readonly onImported?: () => void;
  readonly onClose: () => void;
}

/** Offers a save that was picked or dropped, or says why it cannot be imported. */
export function SaveImport({ app, opened, onImported, onClose }: SaveImportProps): JSX.Element {
  const [notes, setNotes] = useState<string[]>();
  const { file, content } = opened;
  if (typeof content === 'string') {
    const lines = [words.refusal[content]({ name: file.name, megabytes: MOST_FILE_MEGABYTES })];
    return <Report title={words.refused} colour="red" lines={lines} onClose={onClose} />;
  }
  if (notes) {
    const lines = notes.length > 0 ? notes : [words.welcome];
    return <Report title={words.done} lines={lines} onClose={onClose} />;
  }

  const warning = leftOutOf(content);
  return (
    <Confirm
      title={words.importAsk}
      yes={words.replace}
      no={words.cancel}
      onNo={onClose}
      onYes={() => {
        const told = replaceProgress(app, content);
        if (told.length === 0 && onImported) onImported();
        else setNotes(told);
      }}
    >
      {warning && <p class="save-warning plate">{warning}</p>}
      <Comparison app={app} inFile={content} />
      <p>{words.importDetail}</p>
    </Confirm>
  );
}
