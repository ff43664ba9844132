import type { JSX } from 'preact';
import type { Actions } from '../../app/controls/actions';
import type { BattleContext } from '../../app/tactics/BattleContext';
import type { Control, Pointer, Tutorial } from '../../app/tactics/Tutorial';
import { say, TEXT } from '../../locales/text';
import { device, isPointerless } from '../../platform/input/device';
import { LESSON_WEAPON } from '../../systems/tactics/lesson/cast';
import { fourKeys, tacticsKey } from '../controls/keyNames';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { CHEST_LIFT, PointingHand } from './PointingHand';

const words = TEXT.lesson;

const CONTROLS: Readonly<Record<Control, string>> = {
  portrait: '.portrait:not(.dimmed)',
  main: '.deed.main',
  tower: `.blueprint.${LESSON_WEAPON}`,
  confirm: '.yes',
  clock: '.clock',
  undo: '.undo',
  pause: '.tools > .button',
};

function wordsFor(cue: Pointer['cue']): string {
  const hand = device.value;
  if (hand === 'touch' || hand === 'mouse') return say(words.cues[cue], { device: hand });
  const key = (action: Actions['tactics']): string => tacticsKey(action) ?? '';
  return say(words.keyCues[cue], {
    cursor: fourKeys('cursor'),
    hero: key('firstHero') || key('nextHero'),
    activate: key('activate'),
    build: key('build'),
    pause: key('pause'),
    callNight: key('callNight'),
    nextTarget: key('nextTarget'),
    endTurn: key('endTurn'),
    undo: key('undo'),
  });
}

/** A hand and a few words, on the cell or the button that the lesson has come to. */
export function LessonPointer({
  tutorial,
  parts,
}: {
  tutorial: Tutorial;
  parts: BattleContext;
}): JSX.Element | null {
  parts.watch();
  const pointer = tutorial.pointer(device.value);
  if (!pointer) return null;
  const { cue, at } = pointer;
  const isRead = cue === 'mark';
  return (
    <PointingHand
      key={cue}
      class={cue}
      parts={parts}
      target={
        typeof at === 'string'
          ? `.tactics ${CONTROLS[at]}`
          : { place: at, lift: cue === 'attack' ? CHEST_LIFT : 0 }
      }
      line={wordsFor(cue)}
      takesFocus={isRead && isPointerless()}
      spot={
        typeof at !== 'string' && (
          <i class="spot" onClick={isRead ? () => tutorial.acknowledge() : undefined} />
        )
      }
    >
      {isRead ? (
        <Button colour="green" onPress={() => tutorial.acknowledge()}>
          {words.gotIt}
        </Button>
      ) : (
        <Button class="dismiss" label={words.dismiss} onPress={() => tutorial.dismiss()}>
          <Glyph name="cross" />
        </Button>
      )}
    </PointingHand>
  );
}
