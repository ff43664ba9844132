import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { itemAt } from '../../systems/core/lists';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import { areaAround } from '../../systems/maps/tiled/layers';
import type { Mission } from '../../systems/tactics/mission';
import { cellAt, type Board } from '../../systems/tactics/terrain/board';
import { chartOf, chartPoint } from './chartOf';
import { placeChartMarks } from './placeChartMarks';
import './MapChart.css';

const SHAPE = 5 / 8;
/** The share of the picture that the island may fill. */
const FILL = 0.94;
/** In shares of the picture's width. */
const MARK = { dot: 0.014, line: 0.007, rim: 0.008 };
const [MARK_RED, MARK_RIM] = ['#c9321f', 'white'];

/** A number for a cell of the board, which may lie beyond its edge. */
export interface Mark {
  readonly number: number;
  readonly cell: Point;
}

const NO_MARKS: readonly Mark[] = [];

/** A cell far off the board is shown just beyond its edge, or the island would shrink to a speck. */
function markPoint(board: Board, cell: Point): Point {
  const near = { x: clamp(cell.x, -2, board.width + 1), y: clamp(cell.y, -2, board.height + 1) };
  return chartPoint(near.x, near.y, cellAt(board, near).height);
}

/** Fits the island and some points of its chart into the picture. Gives where those points fell. */
function paintIsland(pen: CanvasRenderingContext2D, mission: Mission, points: Point[]): Point[] {
  const { canvas } = pen;
  const { shapes } = chartOf(mission);
  const corners = shapes.flatMap((shape) =>
    shape.points.split(' ').map((corner) => {
      const [x = 0, y = 0] = corner.split(',').map(Number);
      return { x, y };
    }),
  );
  if (corners.length + points.length === 0) return [];
  const { x, y, width, height } = areaAround([...corners, ...points]);
  const scale = FILL * Math.min(canvas.width / width, canvas.height / height);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(scale, scale);
  pen.translate(-x - (width - 1) / 2, -y - (height - 1) / 2);
  // A hairline of each shape's own colour closes the seams between them.
  pen.lineWidth = 1 / scale;
  pen.lineJoin = 'round';
  for (const shape of shapes) {
    const path = new Path2D(`M${shape.points}Z`);
    pen.fillStyle = pen.strokeStyle = shape.fill;
    pen.fill(path);
    pen.stroke(path);
  }
  const fit = pen.getTransform();
  pen.resetTransform();
  return points.map((point) => fit.transformPoint(point));
}

/** A dot on each cell, with a line to where its number stands. Gives those places. */
function paintMarks(pen: CanvasRenderingContext2D, cells: readonly Point[]): Point[] {
  const { width, height } = pen.canvas;
  const places = placeChartMarks(cells.map(({ x, y }) => ({ x: x / width, y: y / height })));
  const path = new Path2D();
  cells.forEach(({ x, y }, index) => {
    const place = places[index] ?? { x: x / width, y: y / height };
    path.moveTo(place.x * width, place.y * height);
    path.lineTo(x, y);
    path.moveTo(x + MARK.dot * width, y);
    path.arc(x, y, MARK.dot * width, 0, 2 * Math.PI);
  });
  pen.strokeStyle = MARK_RIM;
  pen.lineWidth = (MARK.line + MARK.rim) * width;
  pen.stroke(path);
  pen.fillStyle = pen.strokeStyle = MARK_RED;
  pen.lineWidth = MARK.line * width;
  pen.stroke(path);
  pen.fill(path);
  return places;
}

function paint(canvas: HTMLCanvasElement, mission: Mission, marks: readonly Mark[]): Numeral[] {
  const pen = canvas.getContext('2d');
  if (!pen) return [];
  pen.clearRect(0, 0, canvas.width, canvas.height);
  const points = marks.map(({ cell }) => markPoint(mission.board, cell));
  const places = paintMarks(pen, paintIsland(pen, mission, points));
  return places.map((place, index) => ({ ...place, number: itemAt(marks, index).number }));
}

/** A mark's number, at shares of the chart's width and height. */
interface Numeral extends Point {
  readonly number: number;
}

interface MapChartProps {
  readonly mission: Mission;
  /** In pixels of the picture, not of the page. */
  readonly width: number;
  readonly label?: string;
  readonly marks?: readonly Mark[];
}

/** On a canvas, as the largest map would be 50,000 elements of SVG. */
export function MapChart({ mission, width, label, marks = NO_MARKS }: MapChartProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [numerals, setNumerals] = useState<Numeral[]>([]);
  useEffect(() => {
    // Each chart in a task of its own, so that a shelf of large maps does not freeze the page.
    const timer = setTimeout(() => {
      if (canvas.current) setNumerals(paint(canvas.current, mission, marks));
    });
    return () => clearTimeout(timer);
  }, [mission, marks]);
  return (
    <div class="map-chart" role="img" aria-label={label} aria-hidden={!label}>
      <canvas ref={canvas} width={width} height={width * SHAPE} />
      {numerals.map(({ number, x, y }) => (
        <b key={number} class="own-number" style={{ left: `${x * 100}%`, top: `${y * 100}%` }}>
          {number}
        </b>
      ))}
    </div>
  );
}
