// The buttons that open tools, and the panel that holds the open one.
import {
  Bug,
  ClipboardCheck,
  Dices,
  Flag,
  Gamepad2,
  ListOrdered,
  Pencil,
  ScanSearch,
  X,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { railTools } from '../model/tool-traits';
import { useApp, useWords } from './parts/context';
import { IconButton } from './parts/icon-button';
import { useLazy } from './parts/use-lazy';

const icons = {
  inspect: ScanSearch,
  steps: ListOrdered,
  race: Flag,
  play: Gamepad2,
  edit: Pencil,
  whatIf: Bug,
  check: ClipboardCheck,
  tests: Dices,
};

export function ToolRail(): JSX.Element {
  const { toolbox } = useApp();
  const words = useWords().tools;
  return (
    <nav class="rail" aria-label={words.rail}>
      {railTools.map((name) => {
        const Icon = icons[name];
        return (
          <button
            key={name}
            type="button"
            class="quiet"
            title={words.hints[name]}
            aria-pressed={toolbox.open.value === name}
            onClick={() => toolbox.toggle(name)}
          >
            <Icon aria-hidden />
            {words.names[name]}
          </button>
        );
      })}
    </nav>
  );
}

export function ToolPanel(): JSX.Element | null {
  const { toolbox } = useApp();
  const words = useWords();
  const name = toolbox.open.value;
  const Body = useLazy(!!name, () => import('./tools/tool-body'))?.ToolBody;
  if (!name) return null;
  return (
    <section class="inspector" data-tool={name} aria-label={words.tools.region}>
      <div class="heading">
        <h2>{words.tools.names[name]}</h2>
        <IconButton icon={X} label={words.header.close} onClick={() => toolbox.toggle(name)} />
      </div>
      {Body && <Body name={name} />}
    </section>
  );
}
