/** Handlers for an element that is pointed at by mouse, finger or keyboard alike. */
export function pointing(onPoint: () => void, onLeave: () => void) {
  return {
    onPointerEnter: onPoint,
    onFocus: onPoint,
    onBlur: onLeave,
    // A finger leaves as soon as it lifts, but what it tapped should stay in focus.
    onPointerLeave({ pointerType }: PointerEvent): void {
      if (pointerType !== 'touch') onLeave();
    },
  };
}
