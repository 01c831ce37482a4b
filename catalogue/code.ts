// What was found of a user's program, in sentences. These words are fetched with the tool that says them.
import { wordRefusal, type Words } from '.';
import type { Way } from '../lib/engine';
import type { Comparison, Difference } from '../lib/trace/difference';
import type { Placement } from '../lib/trace/placement';
import type { Verdict } from '../lib/trace/study';
import { mostOutputMb } from '../lib/trial/program';
import type { code } from '../lib/words/en/code';
import { lookUp } from '../lib/words/lookup';

export type CodeWords = typeof code;

const wordWay = ({ ways }: Words, { name, sign }: Way): string =>
  lookUp(ways, name).replace('…', sign);

function sentencesOf(words: Words & { code: CodeWords }, difference: Difference): string[] {
  const said = words.code.differences;
  switch (difference.kind) {
    case 'start': {
      const { pushed, start, odd } = difference;
      if (!pushed) return [said.startMissing(start.place)];
      return [
        said.begins(pushed),
        odd ? said.odd(odd.given, odd.usual) : said.startElsewhere(start.place),
      ];
    }
    case 'illegal': {
      const { pushed, from, meant, odd } = difference;
      const way = meant ? wordWay(words, meant.way) : '';
      let why = said.noSuchMove;
      if (odd) why = said.odd(odd.given, odd.usual);
      else if (meant?.refusal) why = said.refused(way, wordRefusal(words, meant.refusal));
      else if (meant?.next) why = said.leadsElsewhere(way, meant.next.place);
      return [said.pushed(pushed, from), why];
    }
    case 'missing': {
      const { from, way, next, isOnRoute, skips, isTold, tried, namesake } = difference;
      const lost = words.code.join([
        said.missing(from, wordWay(words, way), next.place, isOnRoute),
        namesake ? said.namesake(namesake) : '',
      ]);
      if (tried) return [lost, said.triesFewer(tried.count, tried.all)];
      return [
        lost,
        isTold ? said.thrownAway(difference.line) : skips.length > 0 ? said.skips(skips) : '',
      ];
    }
    case 'detour':
      return [said.detour(difference.pushed, difference.state.layer, difference.least)];
    case 'repeat':
      return [said.repeat(difference.pushed, difference.times)];
  }
}

export function wordComparison(words: Words & { code: CodeWords }, comparison: Comparison): string {
  const said = words.code.comparisons;
  if (comparison.outcome === 'differs')
    return words.code.join(sentencesOf(words, comparison.difference));
  if (comparison.outcome !== 'agrees') return said[comparison.outcome];
  const { last, isNearGoal, hasWaiting } = comparison;
  return last && !isNearGoal && hasWaiting ? said.stopsEarly(last) : said.agrees;
}

export function wordPlacement(
  { placements }: CodeWords,
  placement: Placement,
  names: string[],
): string {
  const name = (at: number | undefined): string => names[at ?? -1] ?? '';
  if (placement.kind === 'fields')
    return placements.fields(
      name(placement.row),
      name(placement.col),
      name(placement.level),
      placement.base,
    );
  if (placement.kind === 'mark') return placements.mark;
  if (placement.kind === 'name')
    return placements.name(names.slice(placement.field, placement.field + placement.count));
  const { column, low, width, height, isSwapped, base } = placement;
  const value = low > 1 ? `${name(column)} / ${String(low)}` : name(column);
  const parts = [
    `${value} / ${String(width)}${height < Infinity ? ` % ${String(height)}` : ''}`,
    `${value} % ${String(width)}`,
  ];
  const [row = '', col = ''] = isSwapped ? parts.reverse() : parts;
  return placements.fields(row, col, '', base);
}

/** Empty for a run that ended well. */
export function wordEnding(
  { endings, lacks }: CodeWords,
  { outcome, seconds }: Pick<Verdict, 'outcome' | 'seconds'>,
): string {
  const { ending, lack, trap, status, remarks, killedBy, stuckAt } = outcome;
  if (ending === 'done') return '';
  if (stuckAt && (ending !== 'crash' || lack?.kind === 'memory')) return endings.stuck(stuckAt);
  if (ending === 'time-out') return endings.timeOut(seconds);
  if (ending === 'flood') return endings.flood(mostOutputMb);
  if (lack) return lacks[lack.kind](lack.name ?? '');
  if (remarks?.length) return endings.raised;
  if (status !== undefined) return endings.status(status);
  if (trap?.includes('zero')) return endings.divides;
  return trap?.includes('bounds')
    ? endings.strays
    : endings.aborts(trap ?? killedBy?.meaning ?? '');
}
