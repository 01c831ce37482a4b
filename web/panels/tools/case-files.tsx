// For a judge that sends one case in a file: the cases as files, and a way to run them all.
import { signal } from '@preact/signals';
import { strToU8, zipSync } from 'fflate';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useApp, useWords } from '../parts/context';
import { Choice } from '../parts/choice';
import { CopyButton } from '../parts/copy-button';
import { download } from '../parts/download';

/** Each ends every output with one line break, even where the program prints nothing. */
const loops = {
  'Linux, macOS': (stem: string) =>
    `for f in ${stem}-*.in; do echo "$(./solution < "$f")"; done > all.txt`,
  PowerShell: (stem: string) =>
    `dir ${stem}-*.in | % { (gc $_ | ./solution) -join "\`n" } | Set-Content all.txt`,
};
const shells = { 'Linux, macOS': 'Linux, macOS', PowerShell: 'PowerShell' };

// Tests and Check both show it.
const shell = signal<keyof typeof loops>(
  navigator.userAgent.includes('Windows') ? 'PowerShell' : 'Linux, macOS',
);

/** A name of this input's own, so that a loop takes no other files that lie beside them. */
function stemOf(puzzle: string, text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (131 * hash + text.charCodeAt(at)) % 99_991;
  return `${puzzle}-${String(hash).padStart(5, '0')}`;
}

/** The numbers have one width, so that the order of the names is that of the cases. */
function zipOf(stem: string, cases: string[]): Blob {
  const nameOf = (index: number): string =>
    `${stem}-${String(index + 1).padStart(String(cases.length).length, '0')}.in`;
  const files = Object.fromEntries(cases.map((text, index) => [nameOf(index), strToU8(text)]));
  return new Blob([new Uint8Array(zipSync(files, { level: 1 }))]);
}

export function CaseFiles({ puzzle }: { puzzle: string }): JSX.Element {
  const { solver, answered } = useApp().workspace;
  const text = answered.value?.text ?? '';
  const stem = useMemo(() => stemOf(puzzle, text), [puzzle, text]);
  const words = useWords().tests;
  const loop = loops[shell.value](stem);
  const save = async (): Promise<void> => {
    const cases = await solver.value?.caseTexts();
    if (cases) download(`${stem}.zip`, zipOf(stem, cases));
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
        <code class="snippet command">{loop}</code>
        <CopyButton text={loop} />
      </div>
    </>
  );
}
