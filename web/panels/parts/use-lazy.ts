import { useEffect, useState } from 'preact/hooks';
import { useApp } from './context';

/** Code that is fetched when it is first wanted. */
export function useLazy<Module extends object>(
  wanted: boolean,
  load: () => Promise<Module>,
): Module | undefined {
  const app = useApp();
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (wanted) load().then(setModule, () => app.closeMissingPart());
  }, [wanted]);
  return module;
}
