import { useComputed } from '@preact/signals';
import type { JSX, TargetedMouseEvent } from 'preact';
import type { Cell } from '../../../lib/engine';
import { lookUp } from '../../../lib/words/lookup';
import { reachedIn, spotAt, type ShownFloor } from '../../../paint/panes/floor-plan';
import { arrowKeys, neighbour, sameCell } from '../../model/directions';
import { useApp, useWords } from '../parts/context';
import { Announced, PaneCanvas } from './pane-canvas';
import { usePane, type PaneProps } from './use-pane';
import { useTallFloors } from './use-tall-floors';

/** The floor and the cell under the pointer or the keyboard's cursor. */
function FloorTip({
  watched,
  floors,
  isRival,
}: Pick<PaneProps, 'watched' | 'isRival'> & { floors: ShownFloor[] }): JSX.Element | null {
  const { toolbox, playback } = useApp();
  const { board, views } = useWords();
  const [cell, floor] = [toolbox.hovered.value, floors[toolbox.hoveredFloor.value ?? -1]];
  if (!cell || !floor) return null;
  // Those of another method are only ticks.
  const hasLayers = !isRival || typeof toolbox.rival.value?.contest !== 'string';
  const reached = floor.history.firstLayer[watched.indexOf(cell)] ?? Infinity;
  return (
    <p class="pane-tip" role="tooltip">
      <strong>{views.onFloor(watched.nameOf(cell, board), floor.name)}</strong>{' '}
      <span>
        {reached > playback.layer.value ? board.notYet : hasLayers && board.firstReached(reached)}
      </span>
    </p>
  );
}

export function FloorsCanvas({ watched, pane, title, isRival }: PaneProps): JSX.Element {
  const app = useApp();
  const words = useWords();
  const { hovered, hoveredFloor } = app.toolbox;
  const canvas = usePane(pane);
  useTallFloors(canvas, { watched, pane });
  const all = useComputed(() => pane.value?.floors?.floors).value ?? [];
  const reached = useComputed(
    () =>
      pane.value?.floors?.floors.filter(
        (floor) =>
          reachedIn(pane.value?.board.scene ?? watched.scene, floor) <= app.playback.layer.value,
      ).length,
  ).value;
  const floors = all.slice(0, reached);

  function point(floor: number | undefined, cell: Cell | undefined): void {
    const isOn = floor !== undefined && floor < floors.length && cell && watched.contains(cell);
    hoveredFloor.value = isOn ? floor : undefined;
    if (!isOn || !sameCell(cell, hovered.value)) hovered.value = isOn ? cell : undefined;
  }

  function pointAt({
    currentTarget,
    offsetX,
    offsetY,
  }: TargetedMouseEvent<HTMLCanvasElement>): void {
    const room = { width: currentTarget.clientWidth, height: currentTarget.clientHeight };
    const spot = spotAt(watched.scene, all, room, offsetX, offsetY);
    point(spot?.floor, spot?.cell);
  }

  /** The one state of that floor and cell, if there is one so far. */
  async function pick(): Promise<void> {
    const [cell, floor] = [hovered.value, floors[hoveredFloor.value ?? -1]];
    const layer = cell && floor?.history.firstLayer[watched.indexOf(cell)];
    if (!cell || !floor || layer === undefined || !app.canInspect) return;
    const state =
      layer <= app.playback.layer.value &&
      (await watched.solver.stateOn(floor.first.key, watched.indexOf(cell)));
    if (state) app.pick(state);
    else app.press(cell);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = arrowKeys[event.key];
    const [cell, floor] = [hovered.value, hoveredFloor.value];
    if (event.key === 'Enter') void pick();
    else if (!direction) return;
    else if (!cell || floor === undefined) point(0, floors[0]?.first.cell);
    else if (event.shiftKey) {
      const next =
        (floor + (direction === 'R' || direction === 'D' ? 1 : floors.length - 1)) % floors.length;
      point(next, watched.scene.levels.count > 1 ? floors[next]?.first.cell : cell);
    } else {
      const next = neighbour(cell, direction);
      if (next.row >= 0 && next.col >= 0 && watched.contains(next)) point(floor, next);
    }
    event.preventDefault();
  }

  const name = words.views.floorsName(lookUp(words.problems, watched.puzzle).name, floors.length);
  const leave = (): void => point(undefined, undefined);
  return (
    <>
      <div class="scroller">
        <PaneCanvas
          canvas={canvas}
          name={name}
          title={title}
          help={words.views.floorsHelp}
          onPointerMove={pointAt}
          onClick={(event) => {
            pointAt(event);
            void pick();
          }}
          onPointerLeave={leave}
          onBlur={leave}
          onKeyDown={onKeyDown}
        />
      </div>
      <ol class="unseen" aria-label={words.views.names.floors}>
        {floors.map(({ name, arrival }, place) => (
          <li key={place}>{words.input.lead(name) + arrival}</li>
        ))}
      </ol>
      <Announced>
        <FloorTip watched={watched} floors={floors} isRival={isRival} />
      </Announced>
    </>
  );
}
