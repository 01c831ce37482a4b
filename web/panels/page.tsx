import { useComputed } from '@preact/signals';
import { ExternalLink } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { placesOf } from '../model/panes';
import { useApp, useWords } from './parts/context';
import { Finder } from './finder/finder';
import { Header } from './header';
import { Alerts } from './input/alerts';
import { CaseList } from './input/case-list';
import { GridPanel } from './input/grid-panel';
import { InputPanel } from './input/input-panel';
import { Misfit } from './input/misfit';
import { OutputLine } from './input/output-line';
import { OutputPanel } from './input/output-panel';
import { RulesCard } from './input/rules-card';
import { useHolds } from './parts/use-holds';
import { useLazy } from './parts/use-lazy';
import { PresenterBar } from './presenter-bar';
import { Stage } from './stage/stage';
import { ToolPanel, ToolRail } from './tool-rail';
import { Transport } from './transport';
import { useBoardInSight } from './use-board-in-sight';

function Dialogs(): JSX.Element | null {
  const name = useApp().dialog.value;
  const loaded = useLazy(!!name && name !== 'finder', () => import('./dialogs'));
  // It is at hand, so that no key that is typed into it can come too early.
  if (name === 'finder') return <Finder />;
  return name && loaded ? <loaded.OpenDialog key={name} name={name} /> : null;
}

/** Tells the style sheets what is on show, since not every browser has :has(). */
function Frame({ mode, children }: { mode: string; children: ComponentChildren }): JSX.Element {
  const app = useApp();
  const isSplit = useComputed(() => placesOf(app).length > 1).value;
  return (
    <div
      class={['page', mode, isSplit ? 'split' : ''].join(' ')}
      data-open-tool={app.toolbox.open.value}
    >
      {children}
    </div>
  );
}

function Sidebar(): JSX.Element {
  const { hidesAnswers } = useApp().toolbox;
  const [sidebar, hasAlert] = useHolds<HTMLDivElement>('.alert');
  return (
    <div ref={sidebar} class={hasAlert ? 'sidebar alerting' : 'sidebar'}>
      <InputPanel />
      <div class="answers" hidden={hidesAnswers.value}>
        <GridPanel />
        <CaseList />
        <OutputPanel />
        <RulesCard />
      </div>
    </div>
  );
}

export function Page(): JSX.Element {
  const presenting = useApp().presenting.value;
  const layout = useBoardInSight();
  return (
    <Frame mode={presenting ? 'bare presenting' : 'full'}>
      {presenting ? <PresenterBar /> : <Header />}
      {!presenting && <Misfit />}
      {!presenting && <OutputLine />}
      <main ref={layout} class="layout">
        {presenting && <Alerts />}
        <Stage />
        <Transport />
        <ToolRail />
        <ToolPanel />
        <Sidebar />
      </main>
      <Dialogs />
    </Frame>
  );
}

/** Only the board and its controls, for a frame in another page. */
export function EmbeddedPage(): JSX.Element {
  const words = useWords().share;
  return (
    <Frame mode="bare embedded">
      <main class="layout">
        <h1 class="unseen">Statewave</h1>
        <Alerts />
        <Stage />
        <Transport />
        <ToolPanel />
        <a
          class="open-full"
          href={location.href.replace(/&(amp;)?embed\b/, '')}
          target="_blank"
          rel="noreferrer"
        >
          {words.openFull}
          <ExternalLink aria-hidden />
        </a>
        <Dialogs />
      </main>
    </Frame>
  );
}
