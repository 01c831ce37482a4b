import fc from 'fast-check';
import { expect, test } from 'vitest';
import { childrenOf } from '../../../lib/tree/chart';
import { leastBoard } from '../../../paint/map/close';
import { Dial } from '../../../paint/map/dial';
import { seeded } from '../../support/arbitraries';
import { charts, nodesOf } from '../../support/trees';

const room = { width: 640, height: 400 };
const dialOf = (chart, framing) => new Dial(chart, chart.bounds, room, framing);
const isOnCanvas = ([x, y]) => x >= 0 && y >= 0 && x <= room.width && y <= room.height;
const near = (point) => point.map((length) => expect.closeTo(length, 4));

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const anyNode = fc.noBias(fc.nat());
const gestures = fc.oneof(
  fc.tuple(
    fc.constant('zoomed'),
    fc.constantFrom(0.5, 2, 8),
    fc.tuple(between(0, 640), between(0, 400)),
  ),
  fc.tuple(fc.constant('panned'), between(-500, 500), between(-500, 500)),
  fc.tuple(fc.constant('closeUp'), anyNode),
);

/** As a few gestures leave it. */
const dials = fc.tuple(charts, fc.array(gestures, { maxLength: 5 })).map(([chart, made]) =>
  made.reduce((dial, [name, first, second]) => {
    const given = name === 'closeUp' ? first % chart.parents.length : first;
    return dialOf(chart, dial[name](given, second));
  }, dialOf(chart)),
);

const forAny = (...given) => fc.assert(fc.property(...given), seeded(300));

test('the whole map fits its canvas, and zooms out no further', () => {
  forAny(charts, (chart) => {
    const dial = dialOf(chart);
    expect(nodesOf(chart).filter((node) => !isOnCanvas(dial.pointOf(node)))).toEqual([]);
    expect(dial.zoomed(0.5, [100, 100])).toBeUndefined();
  });
});

test('pointing at a node finds that node', () => {
  forAny(dials, (dial) => {
    const nodes = nodesOf(dial.chart);
    expect(nodes.map((node) => dial.nearest(dial.pointOf(node)).node)).toEqual(nodes);
  });
});

test('a zoom keeps the node under the pointer there', () => {
  forAny(dials, anyNode, fc.constantFrom(0.7, 2, 50), (dial, any, factor) => {
    const node = any % dial.chart.parents.length;
    const point = dial.pointOf(node);
    const framing = dial.zoomed(factor, point);
    fc.pre(!!framing);
    expect(dialOf(dial.chart, framing).pointOf(node)).toEqual(near(point));
  });
});

test('the runs in view hold every node that is on the canvas', () => {
  forAny(dials, (dial) => {
    const nodes = nodesOf(dial.chart);
    const listed = [...dial.runsInView()].flatMap(([, run]) => nodes.slice(...run));
    const missed = nodes.filter((node) => isOnCanvas(dial.pointOf(node)) && !listed.includes(node));
    expect(missed).toEqual([]);
  });
});

test('a close-up has its node in the middle, and room for its children as small boards', () => {
  forAny(charts, anyNode, (chart, any) => {
    const node = any % chart.parents.length;
    const dial = dialOf(chart, dialOf(chart).closeUp(node));
    expect(dial.pointOf(node)).toEqual(near([320, 200]));
    const family = [node, ...nodesOf(chart).slice(...childrenOf(chart, [node, node + 1]))];
    expect(family.filter((each) => dial.sizeOf(each) < leastBoard)).toEqual([]);
  });
});
