// Tells a link from judge input, without the code that reads one.

/** The fragment of a text that is a link. Mail may have wrapped it, and chat put marks round it. */
export function fragmentIn(text: string): string | undefined {
  if (!/^\s*(?:[^\n]{0,200}?(?:https?|file):[^#\n]*)?#v=/.test(text)) return undefined;
  return text
    .slice(text.indexOf('#v=') + 1)
    .replace(/\s/g, '')
    .replaceAll('&amp;', '&')
    .replace(/[>)"'`.,;。]{1,4}$/, '');
}

export const isEmbed = (fragment: string): boolean => new URLSearchParams(fragment).has('embed');
