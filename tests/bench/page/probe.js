// Runs inside the page, so that no time includes a trip to the driver.
{
  const patienceMs = 120_000;

  const boardName = () => document.querySelector('canvas[aria-label^="Board"]')?.ariaLabel;
  const output = () => document.querySelector('pre.output').textContent.trim();
  const progress = () => document.querySelector('.progress')?.textContent;
  const map = () => document.querySelector('canvas[aria-label^="Map"]');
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

  function seekTo(share) {
    const slider = document.querySelector('input[aria-label="Layer"]');
    slider.value = Math.round(share * slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }

  /** From a third of the way through. */
  async function playOn(frames) {
    seekTo(1 / 3);
    await frame();
    document.querySelector('button[aria-label="Play"]').click();
    return play(frames);
  }

  /** Each jump is to a far layer. */
  function seek(frames) {
    const goldenRatio = (1 + Math.sqrt(5)) / 2;
    return everyFrame(frames, (count) => seekTo((count * goldenRatio) % 1));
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

  /** The Map is drawn when the image of all its states first fills its canvas. */
  async function chooseMap() {
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    let isDrawn = false;
    prototype.drawImage = function (...args) {
      isDrawn ||= this.canvas === map() && args[3] === this.canvas.clientWidth;
      drawImage.apply(this, args);
    };
    const views = document.querySelectorAll('[aria-label="View"] label');
    const chosen = performance.now();
    [...views].find(({ textContent }) => textContent === 'Map').click();
    const drawn = await painted(() => isDrawn);
    prototype.drawImage = drawImage;
    return drawn - chosen;
  }

  /** Zooms in on a point halfway to the rim, and drags round a circle once a second. */
  async function panMap({ doublings, frames }) {
    seekTo(1);
    const { x, y, width, height } = map().getBoundingClientRect();
    const at = (angle) => ({
      clientX: x + width / 2 + 100 * Math.sin(angle),
      clientY: y + height / 2 + Math.min(width, height) / 4 + 100 * (Math.cos(angle) - 1),
      bubbles: true,
      cancelable: true,
      view: window,
    });
    await everyFrame(4 * doublings, () =>
      map().dispatchEvent(new WheelEvent('wheel', { ...at(0), deltaY: -125 })),
    );
    const drag = (type, angle) =>
      map().dispatchEvent(new MouseEvent(type, { ...at(angle), buttons: 1 }));
    drag('mousedown', 0);
    const gaps = await everyFrame(frames, (count) => drag('mousemove', (count * Math.PI) / 30));
    drag('mouseup', 0);
    return gaps;
  }

  window.probe = { solve, watch, cancel, play, playOn, seek, seekTo, zoom, chooseMap, panMap };
}
