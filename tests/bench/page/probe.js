// Runs inside the page, so that no time includes a trip to the driver.
{
  const patienceMs = 120_000;

  const boardName = () => document.querySelector('canvas[aria-label^="Board"]')?.ariaLabel;
  const output = () => document.querySelector('[aria-label="Judge output"]').textContent.trim();
  const progress = () => document.querySelector('.progress')?.textContent;
  const frame = () => new Promise(requestAnimationFrame);

  /** The time at which the first frame that meets the condition has been painted. */
  async function painted(condition) {
    const deadline = performance.now() + patienceMs;
    do {
      await frame();
      if (performance.now() > deadline) throw new Error(`The page never met ${condition}`);
    } while (!condition());
    // A task queued in a frame callback runs once that frame is painted.
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }

  function paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const pasted = performance.now();
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    return pasted;
  }

  /** The output on show must differ from the one expected. */
  async function solve({ input, expected }) {
    const pasted = paste(input);
    return (await painted(() => output() === expected.trim())) - pasted;
  }

  /** The board on show must have another name. A new one appears together with its first layers. */
  async function watch({ input, expected }) {
    const before = boardName();
    const pasted = paste(input);
    const firstLayerMs = (await painted(() => boardName() !== before)) - pasted;
    const reports = new Set();
    const answered = await painted(() => {
      if (progress()) reports.add(progress());
      return output() === expected.trim();
    });
    return { firstLayerMs, answerMs: answered - pasted, progressReports: reports.size };
  }

  async function cancel({ input, afterMs, next }) {
    paste(input);
    await painted(progress);
    await new Promise((resolve) => setTimeout(resolve, afterMs));
    if (!progress()) throw new Error('The search ended before it could be cancelled.');
    return solve(next);
  }

  /** Jumps to a far layer in every frame, and returns the times between frames. */
  async function seek(frames) {
    const slider = document.querySelector('input[aria-label="Layer"]');
    const goldenRatio = (1 + Math.sqrt(5)) / 2;
    const gaps = [];
    for (let before = await frame(); gaps.length < frames;) {
      slider.value = Math.round(((gaps.length * goldenRatio) % 1) * slider.max);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      const now = await frame();
      gaps.push(now - before);
      before = now;
    }
    return gaps;
  }

  window.probe = { solve, watch, cancel, seek };
}
