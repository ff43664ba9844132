import type { JSX } from 'preact';
import { ICON_NAMES, ICON_SHEET, type IconName } from '../../platform/art/generated/icons';
import './pictures.css';

/** A picture from the baked icon sheet. Without a label, it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  const { file, columns, rows } = ICON_SHEET;
  const index = ICON_NAMES.indexOf(name);
  const percentAlong = (cell: number, cells: number): string =>
    `${(100 * cell) / Math.max(1, cells - 1)}%`;
  const style = {
    backgroundImage: `url(${file})`,
    backgroundSize: `${columns * 100}% ${rows * 100}%`,
    backgroundPositionX: percentAlong(index % columns, columns),
    backgroundPositionY: percentAlong(Math.floor(index / columns), rows),
  };
  return label ? (
    <span class="icon" style={style} role="img" aria-label={label} />
  ) : (
    <span class="icon" style={style} aria-hidden="true" />
  );
}
