import type { JSX } from 'preact';
import type { BattleContext } from '../../app/tactics/BattleContext';
import type { HudTopic, Tip } from '../../app/tactics/dueTip';
import { bodySubject } from '../../app/tactics/subjects';
import type { Thing } from '../../app/tactics/things';
import type { Tips } from '../../app/tactics/Tips';
import { TEXT } from '../../locales/text';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { actionDetail, theNameOf, thingDetail } from '../wording/almanac';
import { traitOf } from './describeElite';
import { CHEST_LIFT, PointingHand, type HandTarget } from './PointingHand';

const { things, actions } = TEXT.tactics;

const HUD_PARTS: Readonly<Record<HudTopic, string>> = {
  cost: '.cost-strip > *',
  prices: '.blueprint .tally',
  dawn: '.clock',
};

function pointingOf(tip: Tip, parts: BattleContext): [target: HandTarget, line: string] {
  const { battle, camera, orders } = parts;
  const lineOf = (kind: Thing['kind']): string =>
    TEXT.tips.named({ name: things[kind].name, line: thingDetail(kind, battle) });
  switch (tip.about) {
    case 'blueprint':
      return [`.blueprint.${tip.kind}`, lineOf(tip.kind)];
    case 'hud':
      return [HUD_PARTS[tip.topic], TEXT.tips.topics[tip.topic]];
    case 'cell':
      return [{ place: tip.at, lift: 0 }, TEXT.tips.topics[tip.topic]];
    case 'enemy':
      return [{ place: tip.thing, lift: CHEST_LIFT }, lineOf(tip.thing.kind)];
    case 'elite': {
      const name = TEXT.tips.elite({ badge: TEXT.elites.names[tip.badge] });
      return [
        { place: tip.thing, lift: CHEST_LIFT },
        TEXT.tips.named({ name, line: traitOf(tip.badge) }),
      ];
    }
    case 'lift':
      return [
        { place: tip.thing, lift: CHEST_LIFT / 2 },
        TEXT.tips.lift({ name: theNameOf(tip.thing) }),
      ];
    case 'find': {
      camera.watch();
      const isInView = camera.hud.shows(camera.screenBoxOf(bodySubject(tip.thing)));
      const marker = `.marker[data-ids~="${tip.thing.id}"]`;
      return [isInView ? { place: tip.thing, lift: CHEST_LIFT / 2 } : marker, TEXT.tips.find];
    }
    case 'ability': {
      const name = actions[tip.action].name;
      return orders.aiming === tip.action
        ? [{ place: tip.plan.at, lift: CHEST_LIFT }, TEXT.tips.aim({ name })]
        : [
            `.action-${tip.action}`,
            TEXT.tips.named({ name, line: actionDetail(tip.action, battle) }),
          ];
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
      <Button class="dismiss" label={TEXT.lesson.gotIt} onPress={() => tips.acknowledge()}>
        <Glyph name="check" />
      </Button>
    </PointingHand>
  );
}
