// For a judge that sends one case in a file: the cases as files, and a way to run them all.
import { useSignal } from '@preact/signals';
import { strToU8, zipSync } from 'fflate';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useApp, useWords } from '../context';
import { Choice } from '../parts/choice';
import { CopyButton } from '../parts/copy-button';
import { download } from '../parts/download';

/** Each ends every output with one line break, whether the program does or not. */
const loops = {
  'Linux, macOS': 'for f in *.in; do echo "$(./solution < "$f")"; done > all.txt',
  PowerShell: 'dir *.in | % { gc $_ | ./solution } | Set-Content all.txt',
};
const shells = { 'Linux, macOS': 'Linux, macOS', PowerShell: 'PowerShell' };

/** The numbers have one width, so that the order of the names is that of the cases. */
function zipOf(cases: string[]): Blob {
  const nameOf = (index: number): string =>
    `${String(index + 1).padStart(String(cases.length).length, '0')}.in`;
  const files = Object.fromEntries(cases.map((text, index) => [nameOf(index), strToU8(text)]));
  return new Blob([new Uint8Array(zipSync(files, { level: 1 }))]);
}

export function CaseFiles({ puzzle }: { puzzle: string }): JSX.Element {
  const { solver } = useApp().workspace;
  const words = useWords().tests;
  const shell = useSignal<keyof typeof loops>(
    navigator.userAgent.includes('Windows') ? 'PowerShell' : 'Linux, macOS',
  );
  const save = async (): Promise<void> => {
    const cases = await solver.value?.caseTexts();
    if (cases) download(`${puzzle}.zip`, zipOf(cases));
  };
  return (
    <>
      <button type="button" onClick={() => void save()}>
        <Download aria-hidden />
        {words.saveFiles}
      </button>
      <p class="hint">{words.runFiles}</p>
      <Choice
        label={words.shell}
        value={shell.value}
        options={shells}
        onChange={(chosen) => (shell.value = chosen)}
      />
      <div class="loop">
        <code class="snippet command">{loops[shell.value]}</code>
        <CopyButton text={loops[shell.value]} />
      </div>
    </>
  );
}
