import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { writeFragment } from '../../links/format';
import { momentOf } from '../../model/moment';
import { useApp, useWords } from '../parts/context';
import { CheckBox } from '../parts/check-box';
import { CopyButton } from '../parts/copy-button';

const longLink = 4000;

const isLocal = ({ protocol, hostname }: URL): boolean =>
  protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

function frameFor(link: string): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, { src: `${link}&embed`, title: 'Statewave', width: '720', height: '640' });
  frame.style.cssText = 'max-width: 100%; border: 0';
  return frame.outerHTML;
}

function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="copyable" role="group" aria-label={label}>
      <label>
        {label}
        <input
          type="text"
          readOnly
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <CopyButton text={text} class="" />
    </div>
  );
}

function BaseAddress(): JSX.Element {
  const { settings } = useApp();
  const words = useWords().share;
  return (
    <label class="stacked">
      {words.base}
      <input
        type="url"
        pattern="https?://.+"
        title={words.badBase}
        placeholder="https://example.org/statewave/"
        defaultValue={settings.preferences.value.baseAddress}
        onInput={({ currentTarget: { value, validity } }) =>
          settings.change({ baseAddress: (validity.valid && value) || undefined })
        }
        onChange={({ currentTarget }) => currentTarget.reportValidity()}
      />
    </label>
  );
}

export function ShareForm(): JSX.Element | null {
  const app = useApp();
  const words = useWords().share;
  const presenting = useSignal(app.presenting.value);
  const written = useSignal<{ fragment: string | undefined } | undefined>(undefined);
  useLayoutEffect(() => {
    app.pause();
    void writeFragment(momentOf(app, presenting.value)).then(
      (fragment) => (written.value = { fragment }),
    );
  }, [presenting.value]);

  if (!written.value) return null;
  if (!written.value.fragment) return <p role="alert">{words.tooLarge}</p>;
  const { baseAddress } = app.settings.preferences.value;
  const link = new URL(`#${written.value.fragment}`, baseAddress ?? location.href);
  return (
    <>
      <p class="hint">{words.about}</p>
      {!!momentOf(app, false).program && <p class="notice">{words.hasProgram}</p>}
      <Copyable label={words.link} text={link.href} />
      {link.href.length > longLink && <p class="hint">{words.isLong(link.href.length)}</p>}
      <CheckBox
        label={words.asPresentation}
        checked={presenting.value}
        onChange={(checked) => (presenting.value = checked)}
      />
      <Copyable label={words.embed} text={frameFor(link.href)} />
      {isLocal(link) && <p class="notice">{words.isLocal}</p>}
      <BaseAddress />
    </>
  );
}
