import type { JSX } from 'preact';
import type { BattleContext } from '../../app/tactics/BattleContext';
import type { HudTopic, Tip } from '../../app/tactics/dueTip';
import { bodySubject } from '../../app/tactics/subjects';
import type { Tips } from '../../app/tactics/Tips';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { detailOf } from '../text/almanac';
import { eliteText } from '../text/elites';
import { TEXT } from '../text/index';
import { lesson } from '../text/lesson';
import { tipText } from '../text/tips';
import { traitOf } from './describeElite';
import { nameOf } from './describeThing';
import { CHEST_LIFT } from './LessonPointer';
import { PointingHand, type HandTarget } from './PointingHand';

const { things, actions } = TEXT.tactics;

const HUD_PARTS: Readonly<Record<HudTopic, string>> = {
  cost: '.cost-strip > *',
  prices: '.blueprint .tally',
  dawn: '.clock',
};

function pointingOf(tip: Tip, parts: BattleContext): [target: HandTarget, line: string] {
  const { battle, camera, orders } = parts;
  const lineOf = (entry: Parameters<typeof detailOf>[0]): string =>
    tipText.named(entry[0], detailOf(entry, battle));
  switch (tip.about) {
    case 'blueprint':
      return [`.blueprint.${tip.kind}`, lineOf(things[tip.kind])];
    case 'hud':
      return [HUD_PARTS[tip.topic], tipText.topics[tip.topic]];
    case 'cell':
      return [{ place: tip.at, lift: 0 }, tipText.topics[tip.topic]];
    case 'enemy':
      return [{ place: tip.thing, lift: CHEST_LIFT }, lineOf(things[tip.thing.kind])];
    case 'elite': {
      const name = tipText.elite(eliteText.names[tip.badge]);
      return [{ place: tip.thing, lift: CHEST_LIFT }, tipText.named(name, traitOf(tip.badge))];
    }
    case 'lift':
      return [{ place: tip.thing, lift: CHEST_LIFT / 2 }, tipText.lift(nameOf(tip.thing))];
    case 'find': {
      camera.watch();
      const isInView = camera.hud.shows(camera.screenBoxOf(bodySubject(tip.thing)));
      const marker = `.marker[data-ids~="${tip.thing.id}"]`;
      return [isInView ? { place: tip.thing, lift: CHEST_LIFT / 2 } : marker, tipText.find];
    }
    case 'ability': {
      const [name] = actions[tip.action];
      return orders.aiming === tip.action
        ? [{ place: tip.plan.at, lift: CHEST_LIFT }, tipText.aim(name)]
        : [`.action-${tip.action}`, lineOf(actions[tip.action])];
    }
  }
}

/** A hand and one line, on whatever the player is meeting for the first time. */
export function TipPointer({
  tips,
  parts,
}: {
  tips: Tips;
  parts: BattleContext;
}): JSX.Element | null {
  parts.watch();
  const tip = tips.current;
  if (!tip) return null;
  const [target, line] = pointingOf(tip, parts);
  return (
    <PointingHand key={line} class="tip" parts={parts} target={target} line={line}>
      <Button class="dismiss" label={lesson.gotIt} onPress={() => tips.acknowledge()}>
        <Glyph name="check" />
      </Button>
    </PointingHand>
  );
}
