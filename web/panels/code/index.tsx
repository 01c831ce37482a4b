// The panels about a program. They are fetched with its editor, when My code is first opened.
import type { JSX } from 'preact';
import type { Tool } from '../../model/tool';
import '../../styles/tools/code.css';
import { CodeTool } from '../../model/code/code-tool';
import { Stepper } from '../../model/code/stepper';
import { CodePanel } from './code-panel';
import { StepperPanel } from './stepper-panel';

export function ProgramPanel({ tool }: { tool: Tool }): JSX.Element | null {
  if (tool instanceof Stepper) return <StepperPanel tool={tool} />;
  return tool instanceof CodeTool ? <CodePanel tool={tool} /> : null;
}
