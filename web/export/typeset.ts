// Rows of words and swatches on a canvas, wrapped and centred.
import { sum } from 'd3-array';
import { fontFamily, type Canvas2D } from '../../paint/pen';

/** Something in a row. It paints with the context's origin at the middle of its left side. */
export interface Box {
  width: number;
  paint: () => void;
}

export interface TextStyle {
  size: number;
  colour: string;
  weight?: number;
}

export function textBox(
  context: Canvas2D,
  text: string,
  { size, colour, weight = 400 }: TextStyle,
): Box {
  const font = `${String(weight)} ${String(size)}px ${fontFamily}`;
  context.font = font;
  return {
    width: context.measureText(text).width,
    paint() {
      Object.assign(context, {
        font,
        fillStyle: colour,
        textAlign: 'left',
        textBaseline: 'middle',
      });
      context.fillText(text, 0, 0);
    },
  };
}

/** A box for each word, or in Chinese for each character, with the punctuation that follows it. */
export const wordBoxes = (context: Canvas2D, text: string, style: TextStyle): Box[] =>
  (text.match(/(?:\p{Script=Han}|[^\s\p{Script=Han}]+)\p{P}*\s*/gu) ?? []).map((word) =>
    textBox(context, word, style),
  );

export function paintAt(context: Canvas2D, x: number, y: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}

export function joined(context: Canvas2D, boxes: Box[], gap: number): Box {
  return {
    width: sum(boxes, ({ width }) => width + gap) - gap,
    paint() {
      let x = 0;
      for (const box of boxes) {
        paintAt(context, x, 0, box.paint);
        x += box.width + gap;
      }
    },
  };
}

/** Breaks the boxes into rows no wider than `width`. */
export function wrapped(context: Canvas2D, boxes: Box[], gap: number, width: number): Box[] {
  const rows: Box[][] = [];
  for (const box of boxes) {
    const row = rows.at(-1);
    if (row && joined(context, [...row, box], gap).width <= width) row.push(box);
    else rows.push([box]);
  }
  return rows.map((row) => joined(context, row, gap));
}
