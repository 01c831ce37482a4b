// The languages of the page. A catalogue other than English is fetched when it is chosen.
import type { Words } from '.';
import { en } from './en';

export const languages = {
  en: { name: 'English', load: () => Promise.resolve(en) },
} satisfies Record<string, { name: string; load: () => Promise<Words> }>;

export type Language = keyof typeof languages;

/** The first of the browser's languages that there is a catalogue for. */
export function bestLanguage(tags: readonly string[]): Language {
  const known = tags.flatMap((tag) => {
    const { language, script = '' } = new Intl.Locale(tag).maximize();
    return [language, `${language}-${script}`].filter((name) => name in languages);
  });
  return (known[0] ?? 'en') as Language;
}
