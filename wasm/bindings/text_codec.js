// Replaces Emscripten's own loops over a string's characters with the host's encoder and decoder,
// which take a fraction of the time over a board of a million cells.
/* global addToLibrary, Emval, HEAPU8, textDecoder, textEncoder */
addToLibrary({
  $textEncoder: '=new TextEncoder()',

  $lengthBytesUTF8__deps: ['$textEncoder'],
  $lengthBytesUTF8: (text) => textEncoder.encode(text).length,

  $stringToUTF8Array__deps: ['$textEncoder'],
  $stringToUTF8Array: (text, heap, start, room) => {
    if (!(room > 0)) return 0;
    const { written } = textEncoder.encodeInto(text, heap.subarray(start, start + room - 1));
    heap[start + written] = 0;
    return written;
  },

  $textDecoder: "=new TextDecoder('utf-8', { ignoreBOM: true })",

  decode_text__deps: ['$Emval', '$textDecoder'],
  decode_text__sig: 'ppp',
  decode_text: (start, length) =>
    Emval.toHandle(textDecoder.decode(HEAPU8.subarray(start, start + length))),
});
