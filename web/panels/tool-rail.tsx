// The buttons that open tools, and the panel that holds the open one.
import { Bug, Code, Flag, Gamepad2, ListOrdered, Pencil, ScanSearch, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { codeTabs, railTools } from '../model/tool-traits';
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
  code: Code,
};

export function ToolRail(): JSX.Element {
  const { toolbox } = useApp();
  const words = useWords().tools;
  return (
    <nav class="rail" aria-label={words.rail}>
      {railTools.map((name) => {
        const Icon = icons[name];
        const isOpen = (toolbox.traits.value?.under ?? toolbox.open.value) === name;
        return (
          <button
            key={name}
            type="button"
            class="quiet"
            title={words.hints[name]}
            aria-pressed={isOpen}
            onClick={() => (toolbox.open.value = isOpen ? undefined : name)}
          >
            <Icon aria-hidden />
            {words.names[name]}
          </button>
        );
      })}
    </nav>
  );
}

function CodeTabs(): JSX.Element {
  const { open } = useApp().toolbox;
  const words = useWords().tools;
  return (
    <div class="tabs" role="group" aria-label={words.names.code}>
      {codeTabs.map((name) => (
        <button
          key={name}
          type="button"
          class="quiet"
          title={words.hints[name]}
          aria-pressed={open.value === name}
          onClick={() => (open.value = name)}
        >
          {name === 'code' ? words.programTab : words.names[name]}
        </button>
      ))}
    </div>
  );
}

export function ToolPanel(): JSX.Element | null {
  const { toolbox } = useApp();
  const words = useWords();
  const name = toolbox.open.value;
  const Body = useLazy(!!name, () => import('./tool-body'))?.ToolBody;
  if (!name) return null;
  const owner = toolbox.traits.value?.under ?? name;
  return (
    <section
      class="inspector"
      data-tool={name === 'steps' && toolbox.followed.value ? 'code' : name}
      aria-label={words.tools.region}
    >
      <div class="heading">
        <h2>{words.tools.names[owner]}</h2>
        {owner === 'code' && <CodeTabs />}
        <IconButton icon={X} label={words.header.close} onClick={() => toolbox.toggle(name)} />
      </div>
      {Body && <Body name={name} />}
    </section>
  );
}
