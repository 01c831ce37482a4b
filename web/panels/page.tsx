import type { JSX } from 'preact';
import { Header } from './header';
import { CaseList } from './input/case-list';
import { InputPanel } from './input/input-panel';
import { OutputPanel } from './input/output-panel';
import { RulesCard } from './input/rules-card';
import { Stage } from './stage/stage';
import { ToolPanel, ToolRail } from './tool-rail';
import { Transport } from './transport';

export function Page(): JSX.Element {
  return (
    <>
      <Header />
      <main class="layout">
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
    </>
  );
}
