import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Words } from '../../../catalogue';
import type { App } from '../../model/app';
import { themes, type Theme } from '../../../paint/theme';

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('A panel was rendered outside the page.');
  return app;
}

export const useWords = (): Words => useApp().settings.words.value;
export const themeOf = (app: App): Theme => themes[app.settings.theme.value];
