// Ties the view model to the device: its settings, its screen and its frame clock.
import { effect, type Signal } from '@preact/signals';
import { languages } from '../catalogue/languages';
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
  follow('(min-width: 1100px) and (min-height: 480px)', settings.isWide);
  follow('not ((min-width: 860px) and (min-height: 480px))', settings.isStacked);
  effect(() => {
    document.documentElement.dataset['theme'] = settings.theme.value;
  });
}

/** Settles once the first catalogue is in place, so that the page never shows another before it. */
export function followLanguage(settings: Settings): Promise<void> {
  settings.systemLanguages.value = navigator.languages;
  return new Promise((resolve) => {
    settings.language.subscribe((language) => {
      void languages[language]
        .load()
        .then((words) => {
          if (language !== settings.language.value) return;
          settings.catalogue.value = words;
          document.documentElement.lang = language;
        })
        // The page says by itself that a part is missing.
        .catch(() => undefined)
        .finally(resolve);
    });
  });
}

/** A presentation takes the whole screen where the browser allows it, and ends with it. */
export function followFullScreen({ presenting }: App): void {
  if (!document.fullscreenEnabled) return;
  effect(() => {
    if (!presenting.value) return;
    // A link that opens as a presentation has had no click, so it is refused and stays in its window.
    document.documentElement.requestFullscreen().catch(() => undefined);
    return () => {
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  });
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) presenting.value = false;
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
