import { useEffect, useState } from 'preact/hooks';

/** Code that is fetched when it is first wanted. */
export function useLazy<Module extends object>(
  wanted: boolean,
  load: () => Promise<Module>,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (wanted) load().then(setModule, console.warn);
  }, [wanted]);
  return module;
}
