import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { sentences } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Events } from '../../systems/tactics/events';
import { narrateCost } from './costChips';
import { narrateCursor } from './narrateCursor';
import { narrateEvents } from './narrateEvents';

const words = TEXT.narration;

/** Tells a screen reader what is under the cell cursor, and what has just happened. */
export function Narrator({ session }: { session: TacticsSession }): JSX.Element {
  const { parts } = session;
  const { controller, orders, selection } = parts;
  const { target: pointed } = parts.pointer;
  const { ghost } = parts.buildMode;
  const battle = parts.controller.watch();
  const untold = useRef<Events>([]);
  // Each message gets a new key, or a screen reader would skip one that repeats the last.
  const [news, setNews] = useState({ line: 0, text: '' });
  const tell = (text: string): void => setNews(({ line }) => ({ line: line + 1, text }));

  useLayoutEffect(() => {
    const stops = [
      controller.events.subscribe((event) => untold.current.push(event)),
      controller.taken.subscribe((taken) => taken === 'undo' && tell(sentences([words.undone]))),
    ];
    return () => stops.forEach((stop) => stop());
  }, [controller]);
  useLayoutEffect(() => {
    if (!controller.takesOrders || untold.current.length === 0) return;
    const text = narrateEvents(battle, untold.current.splice(0));
    if (text) tell(text);
  });

  // Only what the player does is worth a new line: workers pass the cursor all day.
  const cursor = useMemo(
    () => narrateCursor(session),
    [
      session,
      parts.pointer.hasCursor,
      controller.takesOrders,
      pointed?.cell.x,
      pointed?.cell.y,
      ghost,
      ghost?.facing,
      ghost?.lineFrom,
      orders.aiming,
      orders.plan?.deed,
      selection.things[0]?.id,
    ],
  );
  const isTurn = battle.phase === 'night' && controller.takesOrders;
  const cost = isTurn ? narrateCost(session.battlePreview.cost) : '';
  return (
    <div class="unseen">
      <div role="log" aria-live="polite" aria-label={words.news}>
        <p key={news.line}>{news.text}</p>
      </div>
      <div role="log" aria-live="polite" aria-label={words.cursor}>
        <p key={cursor}>{cursor}</p>
      </div>
      <div role="log" aria-live="polite" aria-label={words.cost}>
        <p key={cost}>{cost}</p>
      </div>
    </div>
  );
}
