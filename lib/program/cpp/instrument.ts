// Adds to a source what lets it be watched, checked for overruns and recurse deeply.
import type { NamedQueue } from '../common/named-queue';
import { followArrays } from './array-queue';
import { around, codeOf, holds, inside, replaceInCode, Syntax, type SyntaxNode } from './syntax';

const loops = ['ForStatement', 'ForRangeLoop', 'WhileStatement', 'DoStatement'];
const functions = ['FunctionDefinition', 'LambdaExpression'];

/** The calls that push, with the line of each `emplace` made known. */
function followPushes(syntax: Syntax): SyntaxNode[] {
  return syntax.all('CallExpression').filter((call) => {
    const method = /(?:\.|->)\s*(push|emplace)(_back|_front)?$/.exec(
      syntax.textOf(call.firstChild),
    );
    if (method?.[1] === 'emplace' && call.parent?.name === 'ExpressionStatement')
      syntax.wrap(call, `(statewave::line_of_emplace = ${syntax.lineOf(call)}, `, ')');
    return method;
  });
}

/** The value of its condition for which an `if` keeps a move from being pushed, if there is one. */
function throwsAwayWhen(
  syntax: Syntax,
  test: SyntaxNode,
  pushes: SyntaxNode[],
): boolean | undefined {
  const scopeOf = (node: SyntaxNode) => around(node, [...loops, ...functions]);
  const [scope, branch] = [scopeOf(test), test.getChild('ConditionClause')?.nextSibling];
  const near = pushes.filter(
    (push) => push.from > test.from && scopeOf(push)?.from === scope?.from,
  );
  if (!scope || !branch || near.length === 0) return undefined;
  if (near.some((push) => holds(branch, push))) return test.getChild('else') ? undefined : false;
  const leaves = loops.includes(scope.name)
    ? /\b(continue|break)\s*;[\s}]*$/
    : /\breturn\b[^;]*;[\s}]*$/;
  return leaves.test(syntax.textOf(branch)) && !/\bif\b/.test(syntax.textOf(branch))
    ? true
    : undefined;
}

function followGuards(syntax: Syntax, pushes: SyntaxNode[]): void {
  for (const test of syntax.all('IfStatement')) {
    const [condition, when] = [
      test.getChild('ConditionClause'),
      throwsAwayWhen(syntax, test, pushes),
    ];
    if (!condition || when === undefined || condition.getChild('Declaration')) continue;
    if (!syntax.isSound(condition) || syntax.textOf(condition).includes(';')) continue;
    const call = `statewave::guard(${syntax.lineOf(test)}, ${String(when)}, static_cast<bool>((`;
    syntax.wrap(inside(condition), call, ')))');
  }
}

/** Only names that are declared as vectors or arrays, and subscripts of those. */
function checkSubscripts(syntax: Syntax): void {
  const code = codeOf(syntax.source);
  const declarations = code.match(/\b(vector|array)\s*<[^;{}]*/g)?.join(' ') ?? '';
  for (const subscript of syntax.all('SubscriptExpression')) {
    const list = subscript.firstChild;
    const name = /^\w+(?=$|\[)/.exec(syntax.textOf(list))?.[0];
    const isList = name && new RegExp(String.raw`[>,&]\s*${name}\b`).test(declarations);
    // The address just past the end is a fair one.
    const isAddress =
      /^&\s*\w/.test(syntax.textOf(subscript.parent)) && subscript.parent?.to === subscript.to;
    if (list && isList && !isAddress && around(subscript, functions) && syntax.isSound(subscript))
      syntax.wrap(list, `statewave::checked(${syntax.lineOf(subscript)}, `, ')');
  }
}

function signatureOf(syntax: Syntax, { name: kind, from }: SyntaxNode, head: string) {
  if (kind === 'LambdaExpression') {
    const before = syntax.source.slice(Math.max(0, from - 60), from);
    return { type: /->(.+)/.exec(head)?.[1], name: /(\w+)\s*=\s*$/.exec(before)?.[1] };
  }
  const [, type, name] = /^(?:(?:static|inline)\s+)*([^()&\n]+?)\s*\b(\w+)\s*\(/.exec(head) ?? [];
  return { type, name };
}

function deepenRecursion(syntax: Syntax): void {
  for (const definition of syntax.all(...functions)) {
    const body = definition.getChild('CompoundStatement');
    if (!body) continue;
    const head = syntax.source.slice(definition.from, body.from);
    const isLambda = definition.name === 'LambdaExpression';
    const { type, name } = signatureOf(syntax, definition, head);
    const callee = isLambda ? (/\(\s*(?:this\s+)?auto\s*&*\s*(\w+)/.exec(head)?.[1] ?? name) : name;
    const recurses =
      callee && new RegExp(String.raw`(?<![.>\w])${callee}\s*\(`).test(syntax.textOf(body));
    if (!recurses || /\bconstexpr\b|\boperator\b/.test(head) || name === 'main') continue;
    syntax.wrap(body, `{ return statewave::deeper([&]() ${type ? `-> ${type} ` : ''}`, '); }');
  }
}

export function instrument(source: string, named: NamedQueue | undefined): string {
  const syntax = new Syntax(source);
  followGuards(syntax, named ? followArrays(syntax, named) : followPushes(syntax));
  checkSubscripts(syntax);
  deepenRecursion(syntax);
  if (named) return syntax.toString();
  return replaceInCode(syntax.toString(), (code) =>
    code.replace(/\b(?:queue|deque|priority_queue)(?=\s*<)/g, 'statewave_$&'),
  );
}
