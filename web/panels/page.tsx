import { ExternalLink } from 'lucide-preact';
import type { JSX } from 'preact';
import { useApp, useWords } from './context';
import { Header } from './header';
import { Alerts } from './input/alerts';
import { CaseList } from './input/case-list';
import { InputPanel } from './input/input-panel';
import { OutputPanel } from './input/output-panel';
import { RulesCard } from './input/rules-card';
import { useLazy } from './parts/use-lazy';
import { PresenterBar } from './presenter-bar';
import { Stage } from './stage/stage';
import { ToolPanel, ToolRail } from './tool-rail';
import { Transport } from './transport';

function Dialogs(): JSX.Element | null {
  const name = useApp().dialog.value;
  const loaded = useLazy(!!name, () => import('./dialogs'));
  return name && loaded ? <loaded.OpenDialog key={name} name={name} /> : null;
}

export function Page(): JSX.Element {
  const presenting = useApp().presenting.value;
  return (
    <>
      {presenting ? <PresenterBar /> : <Header />}
      <main class={presenting ? 'layout bare presenting' : 'layout'}>
        {presenting && <Alerts />}
        <Stage />
        <Transport />
        <ToolRail />
        <ToolPanel />
        <div class="sidebar">
          <InputPanel />
          <CaseList />
          <OutputPanel />
          <RulesCard />
        </div>
      </main>
      <Dialogs />
    </>
  );
}

/** Only the board and its controls, for a frame in another page. */
export function EmbeddedPage(): JSX.Element {
  const words = useWords().share;
  return (
    <main class="layout bare embedded">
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
  );
}
