import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { frameLosses } from '../../app/tactics/framing';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import type { Loss } from '../../app/tactics/turnCost';
import { sentences } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { hudLayout } from '../../platform/presentation';
import { isMarching } from '../../systems/tactics/phases/march';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { costChipsOf, type CostChip } from './costChips';
import './costStrip.css';

const words = TEXT.turnCost;

/** The widths of a chip, and of the one that counts the rest, with their gaps. As in the style sheet. */
const CHIP_REMS = { plain: 5.25, rest: 3 };

function chipsThatFit(slot: HTMLElement, chips: number): number {
  const rems = slot.clientWidth / parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (chips * CHIP_REMS.plain <= rems) return chips;
  return Math.max(1, Math.floor((rems - CHIP_REMS.rest) / CHIP_REMS.plain));
}

const MOST_FACES = 4;

/** The faces of those who deal a chip's blows, along its edge. */
function Strikers({ faces }: Pick<CostChip, 'faces'>): JSX.Element {
  const shown = faces.length > MOST_FACES ? faces.slice(0, MOST_FACES - 1) : faces;
  return (
    <i class="strikers outlined" aria-hidden="true">
      {shown.map((face, index) => (
        <Icon key={index} name={face} />
      ))}
      {shown.length < faces.length && words.more({ count: faces.length - shown.length })}
    </i>
  );
}

/** What ending the turn would cost, with the previewed order carried out. A press shows the blow. */
export function CostStrip({ session }: { session: TacticsSession }): JSX.Element {
  const { controller, camera, orders } = session.parts;
  const battle = controller.watch();
  const slot = useRef<HTMLDivElement>(null);
  const presses = useRef(0);
  const lastChips = useRef<readonly CostChip[]>([]);
  const [room, setRoom] = useState(Infinity);
  // While an order or the round's end plays, it goes on saying what it last said.
  if (controller.takesOrders) lastChips.current = costChipsOf(session.battlePreview.cost);
  const chips = lastChips.current;
  const isShown = controller.takesOrders || controller.canUndo;
  useLayoutEffect(() => {
    if (slot.current) setRoom(chipsThatFit(slot.current, chips.length));
  }, [chips.length, camera.viewport.value, hudLayout.value]);

  const show = (losses: readonly Loss[]): void => {
    const first = presses.current++ % Math.max(1, losses.length);
    frameLosses(camera, [...losses.slice(first), ...losses.slice(0, first)]);
    camera.isHeld = true;
    session.tips?.acknowledge();
  };
  const rest = chips.slice(room);
  const isPreview = orders.validPlan !== undefined;
  return (
    <div
      ref={slot}
      class={isPreview ? 'cost-strip previewed' : 'cost-strip'}
      role="group"
      aria-label={words.title}
    >
      {isMarching(battle) && <p class="marching plate">{TEXT.tactics.marching}</p>}
      {isShown && chips.length === 0 && (
        <p class="all-safe plate">
          <Glyph name="check" />
          {words.allSafe}
        </p>
      )}
      {isShown &&
        chips.slice(0, room).map(({ icon, name, fate, spoken, faces, isGrave, losses }) => (
          <Button
            key={spoken}
            class={isGrave ? 'cost wide grave' : 'cost wide'}
            label={spoken}
            onPress={() => show(losses)}
          >
            <Strikers faces={faces} />
            <Icon name={icon} />
            <span>
              <small>{name}</small>
              <b>{fate}</b>
            </span>
          </Button>
        ))}
      {isShown && rest.length > 0 && (
        <Button
          class="cost rest"
          label={words.spoken.more({ count: rest.length })}
          hint={sentences(rest.map(({ spoken }) => spoken))}
          onPress={() => show(rest.flatMap(({ losses }) => losses))}
        >
          {words.more({ count: rest.length })}
        </Button>
      )}
    </div>
  );
}
