// The style sheets may use only what every browser in package.json's list has.

// A browser without one of these loses some polish, and nothing else.
const niceties = [
  'accent-color',
  'contain-intrinsic-height',
  'content-visibility',
  'resize',
  'scrollbar-width',
  'text-wrap',
].map((name) => `properties.${name}`);

// Each engine has its own name for the parts of a slider.
const sliderParts = ['-webkit-slider-thumb', '-moz-range-thumb', '-moz-range-track'].map(
  (name) => `selectors.${name}`,
);

export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [true, { allow: { features: [...niceties, ...sliderParts] } }],
  },
};
