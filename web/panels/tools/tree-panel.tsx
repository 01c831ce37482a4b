import { useSignal } from '@preact/signals';
import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { arrowKeys } from '../../model/directions';
import type { TreeNode, TreeTool } from '../../model/tools/tree';
import { useApp, useWords } from '../parts/context';
import { CheckBox } from '../parts/check-box';
import { ZoomButtons } from '../parts/zoom-buttons';
import { MiniBoard, useStateName } from './mini-board';
import { boundsOf, edgeBetween, neighbourInTree, nodeWidth, placeOf } from './tree-geometry';

const nodesInFirstView = 12;

interface Props {
  tool: TreeTool;
  nodes: TreeNode[];
}

function Edges({ tool, nodes }: Props): JSX.Element {
  const words = useWords().list;
  const rowStarts = nodes.filter(({ state }, at) => state.layer !== nodes[at - 1]?.state.layer);
  const byKey = new Map(nodes.map((node) => [node.state.key, node]));
  const route = (tool.routeKeys.value ?? []).map((key) => byKey.get(key));
  const path = (pairs: (TreeNode | undefined)[][]): string =>
    pairs.map(([from, to]) => (from && to ? edgeBetween(from, to) : '')).join('');
  const seen = nodes.flatMap((node) => node.alsoReaches.map((other) => [node, nodes[other]]));
  return (
    <svg aria-hidden>
      {tool.showsSeenEdges.value && <path class="seen" d={path(seen)} />}
      <path d={path(nodes.map((node) => [nodes[node.parent ?? -1], node]))} />
      <path class="route" d={path(route.map((node, move) => [route[move - 1], node]))} />
      {rowStarts.map((node) => {
        const [x, y] = placeOf(node);
        return (
          <text key={node.state.layer} x={x - 0.65 * nodeWidth} y={y}>
            {words.layer(node.state.layer)}
          </text>
        );
      })}
    </svg>
  );
}

function Nodes({ tool, nodes }: Props): JSX.Element {
  const { playback } = useApp();
  const nameOf = useStateName(tool.watched);
  const { watched } = tool;
  const selected = nodes.findIndex(({ state }) => state.key === watched.selection.state.value?.key);
  const onRoute = new Set(tool.routeKeys.value);
  const pick = (node: TreeNode): void => {
    playback.playing.value = false;
    void watched.selection.follow(node.route);
  };
  return (
    <div>
      {nodes.map((node, index) => {
        const [left, top] = placeOf(node).map((pixels) => `${String(pixels)}px`);
        return (
          <button
            key={node.state.key}
            type="button"
            class={`state ${onRoute.has(node.state.key) ? 'on-route' : ''}`}
            style={{ left, top, width: `${String(nodeWidth)}px` }}
            aria-label={nameOf(node.state)}
            aria-current={index === selected}
            tabIndex={index === Math.max(0, selected) ? 0 : -1}
            onClick={() => pick(node)}
            onKeyDown={(event) => {
              if (!arrowKeys[event.key]) return;
              event.preventDefault();
              const next = neighbourInTree(nodes, index, event.key) ?? index;
              const button = event.currentTarget.parentElement?.children[next] as HTMLElement;
              button.focus({ preventScroll: true });
              button.click();
            }}
          >
            <MiniBoard watched={watched} state={node.state} />
          </button>
        );
      })}
    </div>
  );
}

function TreeView({ tool, nodes }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const transform = useSignal('');
  const zoomer = useMemo(() => zoom<HTMLDivElement, unknown>().scaleExtent([0.01, 2]), []);
  const control = (act: (element: HTMLDivElement) => void): void => {
    if (frame.current) act(frame.current);
  };

  useLayoutEffect(() => {
    zoomer.on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      transform.value = `transform: matrix(${[k, 0, 0, k, x, y].join()})`;
    });
    control((element) => {
      // The top of the tree, as large as its first rows allow.
      const { centre, size } = boundsOf(nodes.slice(0, nodesInFirstView));
      const scale = Math.max(0.3, Math.min(1, element.clientWidth / size[0]));
      const left = element.clientWidth / 2 - centre[0] * scale;
      const atRoot = zoomIdentity.translate(left, nodeWidth * 0.7 * scale).scale(scale);
      zoomer(select(element));
      zoomer.transform(select(element), atRoot);
    });
  }, [nodes]);

  const selectedKey = tool.watched.selection.state.value?.key;
  useEffect(() => {
    const node = nodes.find(({ state }) => state.key === selectedKey);
    control((element) => {
      if (!node) return;
      const [x, y] = zoomTransform(element).apply(placeOf(node));
      const inView = (at: number, room: number): boolean => at > 30 && at < room - 30;
      if (inView(x, element.clientWidth) && inView(y, element.clientHeight)) return;
      zoomer.translateTo(select(element), ...placeOf(node));
    });
  }, [nodes, selectedKey]);

  const fit = (element: HTMLDivElement): void => {
    const { centre, size } = boundsOf(nodes);
    zoomer.scaleTo(
      select(element),
      Math.min(1, element.clientWidth / size[0], element.clientHeight / size[1]),
    );
    zoomer.translateTo(select(element), ...centre);
  };

  return (
    <div class="tree">
      <div ref={frame} class="tree-frame">
        <div class="tree-plane" style={transform}>
          <Edges tool={tool} nodes={nodes} />
          <Nodes tool={tool} nodes={nodes} />
        </div>
      </div>
      <ZoomButtons
        onZoom={(factor) => control((element) => zoomer.scaleBy(select(element), factor))}
        onFit={() => control(fit)}
      />
    </div>
  );
}

export function TreePanel({ tool }: { tool: TreeTool }): JSX.Element | null {
  const { toolbox } = useApp();
  const words = useWords().tree;
  const { watched, showsSeenEdges } = tool;
  const nodes = tool.nodes.value;
  if (!nodes) return null;
  if (nodes === 'out of memory') return <p>{words.outOfMemory}</p>;
  const isWhole = nodes.length === watched.answer.value?.states;
  return (
    <>
      <div class="row">
        <p class="hint tree-summary">{(isWhole ? words.whole : words.part)(nodes.length)}</p>
        <CheckBox
          label={words.seenEdges}
          checked={showsSeenEdges.value}
          onChange={(checked) => (showsSeenEdges.value = checked)}
        />
        <button
          type="button"
          disabled={!watched.selection.state.value}
          onClick={() => toolbox.toggle('inspect')}
        >
          {words.inspect}
        </button>
      </div>
      <TreeView tool={tool} nodes={nodes} />
    </>
  );
}
