// Ties the view model to the device: its media settings and its frame clock.
import { effect, type Signal } from '@preact/signals';
import type { App } from './model/app';
import type { Settings } from './model/settings';

// A tab that comes back from the background goes on from where it was.
const longestTickSeconds = 0.1;

function follow(query: string, matches: Signal<boolean>): void {
  const media = matchMedia(query);
  matches.value = media.matches;
  media.addEventListener('change', () => (matches.value = media.matches));
}

export function followDevice(settings: Settings): void {
  follow('(prefers-color-scheme: dark)', settings.systemIsDark);
  follow('(prefers-reduced-motion: reduce)', settings.reducedMotion);
  follow('(pointer: coarse) and (hover: none)', settings.isPhone);
  effect(() => {
    document.documentElement.dataset['theme'] = settings.theme.value;
  });
}

/** Ticks the model once a frame, for as long as anything in it moves. */
export function runClock(app: App): void {
  effect(() => {
    if (!app.moving.value) return;
    let before = performance.now();
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      app.tick(Math.max(0, Math.min((now - before) / 1000, longestTickSeconds)));
      before = now;
    });
    return () => {
      cancelAnimationFrame(request);
    };
  });
}
