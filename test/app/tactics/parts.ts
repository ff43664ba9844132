import { TacticsSession } from '../../../src/app/tactics/TacticsSession';
import { missionOn, nightOn } from '../../systems/tactics/boards';
import { newDevice } from '../device';

/** A session with no browser, played through the gestures and keys that one would send. */
export function sitAt(
  drawing,
  { night = false, device = 'mouse', setup = {}, context = newDevice().openTab(), ...more } = {},
) {
  const session = new TacticsSession(context, {
    mission: missionOn(drawing, more),
    difficulty: 'normal',
    route: { mode: 'tactics' },
    ...setup,
  });
  const { parts } = session;
  if (night) parts.controller.battle = nightOn(drawing, more);
  const screenOf = (x, y, lift = 0) => parts.camera.toScreen({ x, y }, lift);
  const pressAt = (from, more) => ({ from, device, button: 'primary', shift: false, ...more });
  return {
    session,
    parts,
    context,
    screenOf,
    tap: (x, y, { lift, ...press } = {}) =>
      session.onGesture({ kind: 'tap', press: pressAt(screenOf(x, y, lift), press) }),
    hover: (x, y) => session.onGesture({ kind: 'hover', at: screenOf(x, y) }),
    drag(from, at, overHud = false) {
      const press = pressAt(from);
      session.onGesture({ kind: 'dragStart', press });
      session.onGesture({ kind: 'drag', press, at, by: { x: at.x - from.x, y: at.y - from.y } });
      session.onGesture({ kind: 'dragEnd', press, at, overHud });
    },
    key: (code, shift = false) => session.onKey({ code, shift, repeat: false }),
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) session.tick();
    },
  };
}
