// For a browser that cannot run the page. The build writes it into the HTML.
export const oldBrowser = {
  title: 'Statewave cannot run in this browser',
  needs: (browsers: string[]) =>
    `It needs at least ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(browsers)}, with JavaScript and WebAssembly turned on.`,
};
