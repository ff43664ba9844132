import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { areaAround } from '../../systems/maps/tiled/layers';
import type { Mission } from '../../systems/tactics/mission';
import { chartOf } from '../skirmish/chartOf';

const SHAPE = 5 / 8;
/** The share of the picture that the island may fill. */
const FILL = 0.94;

function paint(canvas: HTMLCanvasElement, mission: Mission): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const { shapes } = chartOf(mission);
  const corners = shapes.flatMap(({ points }) =>
    points.split(' ').map((corner) => {
      const [x = 0, y = 0] = corner.split(',').map(Number);
      return { x, y };
    }),
  );
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  if (corners.length === 0) return;
  const { x, y, width, height } = areaAround(corners);
  const scale = FILL * Math.min(canvas.width / width, canvas.height / height);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(scale, scale);
  pen.translate(-x - (width - 1) / 2, -y - (height - 1) / 2);
  // A hairline of each shape's own colour closes the seams between them.
  pen.lineWidth = 1 / scale;
  pen.lineJoin = 'round';
  for (const { points, fill } of shapes) {
    const path = new Path2D(`M${points}Z`);
    pen.fillStyle = pen.strokeStyle = fill;
    pen.fill(path);
    pen.stroke(path);
  }
}

interface MapChartProps {
  readonly mission: Mission;
  /** In pixels of the picture, not of the page. */
  readonly width: number;
  readonly label?: string;
}

/** On a canvas, as the largest map would be 50,000 elements of SVG. */
export function MapChart({ mission, width, label }: MapChartProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // Each chart in a task of its own, so that a shelf of large maps does not freeze the page.
    const timer = setTimeout(() => {
      if (canvas.current) paint(canvas.current, mission);
    });
    return () => clearTimeout(timer);
  }, [mission]);
  return (
    <canvas
      ref={canvas}
      class="own-chart"
      width={width}
      height={width * SHAPE}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
