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

  /** The output on show must not already begin as the one expected does. */
  async function solve({ input, expected }) {
    const pasted = paste(input);
    return (await painted(() => output().startsWith(expected.trim()))) - pasted;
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

  /** Acts once in every frame, and returns the times between frames. */
  async function everyFrame(frames, act) {
    const gaps = [];
    for (let before = await frame(); gaps.length < frames;) {
      act(gaps.length);
      const now = await frame();
      gaps.push(now - before);
      before = now;
    }
    return gaps;
  }

  const play = (frames) => everyFrame(frames, () => {});

  /** Each jump is to a far layer. */
  function seek(frames) {
    const slider = document.querySelector('input[aria-label="Layer"]');
    const goldenRatio = (1 + Math.sqrt(5)) / 2;
    return everyFrame(frames, (count) => {
      slider.value = Math.round(((count * goldenRatio) % 1) * slider.max);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    });
  }

  /** All the way in and out again, about a point that wanders, so that the board pans too. */
  function zoom(frames) {
    const board = document.querySelector('canvas[aria-label^="Board"]');
    const { x, y, width, height } = board.getBoundingClientRect();
    return everyFrame(frames, (count) => {
      const clientX = x + width * (0.5 + 0.3 * Math.sin(count / 9));
      const deltaY = ((count < frames / 2 ? -1 : 1) * 6600) / frames;
      board.dispatchEvent(
        new WheelEvent('wheel', { clientX, clientY: y + height / 2, deltaY, cancelable: true }),
      );
    });
  }

  window.probe = { solve, watch, cancel, play, seek, zoom };
}
