// The languages of the page. A catalogue other than English is fetched when it is chosen.
import type { Words } from '.';
import { en } from './en';

export const languages = {
  en: { name: 'English', load: () => Promise.resolve(en) },
  'zh-Hans': { name: '简体中文', load: async () => (await import('./chinese')).chinese },
  'zh-Hant': {
    name: '繁體中文',
    load: async () => (await import('./chinese?traditional')).chinese,
  },
} satisfies Record<string, { name: string; load: () => Promise<Words> }>;

export type Language = keyof typeof languages;

function namesFor(tag: string): string[] {
  try {
    const { language, script = '' } = new Intl.Locale(tag).maximize();
    return [language, `${language}-${script}`];
  } catch {
    // A browser may pass on a system locale that is no language tag, such as en-US@posix.
    return [];
  }
}

/** The first of the browser's languages that there is a catalogue for. */
export function bestLanguage(tags: readonly string[]): Language {
  return (tags.flatMap(namesFor).find((name) => name in languages) ?? 'en') as Language;
}
