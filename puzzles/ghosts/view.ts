import { shifted } from '../../paint/pen';
import { outline } from '../../paint/theme';
import { colourOfLetter, paintWall } from '../../paint/things';
import { eased, placeOf, type MakeView } from '../../paint/view';

const sheet = 'M16 90V46a34 34 0 0 1 68 0V90L73 80L61 90L50 80L39 90L27 80z';

export const view: MakeView = () => ({
  opensOn: ['board', 'map'],
  solid: '#',
  leader: 'a',
  busy: 'ABC',

  paintScenery(pen, mark, centre) {
    if (mark === '#') paintWall(pen, centre);
    if (!'ABC'.includes(mark)) return;
    pen.square(centre, 0.74, { fill: pen.theme.paper, stroke: colourOfLetter(mark), width: 0.12 });
    pen.text(mark, centre, 0.42, pen.theme.ink);
  },

  paintPieces(pen, pose) {
    for (const { mark } of pose.from) {
      const place = placeOf({ ...pose, progress: eased(pose.progress) }, mark);
      if (!place) continue;
      pen.icon(sheet, place, 0.84, { fill: colourOfLetter(mark), stroke: outline, width: 0.07 });
      pen.text(mark, shifted(place, 0, -0.02), 0.42, outline);
    }
  },
});
