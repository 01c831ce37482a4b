// My code's words, in every language at once: they come with the tool, and are few beside its editor.
import type { CodeWords } from '../../../catalogue/code';
import type { Language } from '../../../catalogue/languages';
import { code as en } from '../../../lib/words/en/code';
import { code as simplified } from '../../../lib/words/zh-hans/code';
import { code as traditional } from '../../../lib/words/zh-hans/code?traditional';

const all: Record<Language, CodeWords> = { en, 'zh-Hans': simplified, 'zh-Hant': traditional };

export const codeWordsIn = (language: Language): CodeWords => all[language];
