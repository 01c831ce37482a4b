import type { JSX } from 'preact';

export type Standing = [tone: '' | 'good' | 'warm' | 'bad', headline: string, detail?: string];

/** A tool's finding, in a box that is read out when it changes. */
export function Verdict({
  standing: [tone, headline, detail],
}: {
  standing: Standing;
}): JSX.Element {
  return (
    <div class="verdict" role="status">
      <strong class={tone}>{headline}</strong> <p>{detail}</p>
    </div>
  );
}
