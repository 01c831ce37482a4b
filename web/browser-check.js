// Shows the notice in place of the page where the browser lacks something that the page needs.
(function () {
  // A module of one function, with a SIMD instruction and a try block.
  // prettier-ignore
  var probe = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0,
    10, 15, 1, 13, 0, 65, 0, 253, 15, 253, 98, 26, 6, 64, 25, 11, 11
  ];

  function isFit() {
    try {
      return (
        'noModule' in document.createElement('script') &&
        WebAssembly.validate(new window.Uint8Array(probe)) &&
        'roundRect' in OffscreenCanvasRenderingContext2D.prototype &&
        'CompressionStream' in window &&
        CSS.supports('height', '1dvh')
      );
      // eslint-disable-next-line no-unused-vars -- ES5 cannot leave it out
    } catch (missing) {
      return false;
    }
  }

  var app = document.getElementById('app');
  var notice = document.getElementById('browser-notice');
  if (!app || !notice || isFit()) return;
  app.style.display = 'none';
  notice.style.display = 'block';
})();
