// Passes the subscripts of a queue that is kept in arrays through include/array_queue.h.
import type { NamedQueue } from '../common/named-queue';
import type { Syntax, SyntaxNode } from './syntax';

/** Whether it, or a part of it, is what an assignment sets. */
function isWritten(subscript: SyntaxNode): boolean {
  let node = subscript;
  while (node.parent?.from === node.from && /^(Field|Subscript)Expression$/.test(node.parent.name))
    node = node.parent;
  return node.parent?.name === 'AssignmentExpression' && node.parent.from === node.from;
}

/** Returns the places that push. */
export function followArrays(syntax: Syntax, { arrays, head = '' }: NamedQueue): SyntaxNode[] {
  const values = arrays.map((name) => `statewave::describe(${name}[statewave_slot], "${name}")`);
  const describe = `[&](auto statewave_slot) { return ${values.join(' + ')}; }`;
  const writing = (node: SyntaxNode): string =>
    `statewave::writing(${syntax.lineOf(node)}, ${String(node.from)}, ${describe}, `;

  const appends = syntax.all('CallExpression').filter((call) => {
    const [, name = ''] = /^(\w+)\.(push|emplace)_back$/.exec(syntax.textOf(call.firstChild)) ?? [];
    if (arrays.includes(name)) syntax.wrap(call, `(${writing(call)}${name}.size()), `, ')');
    return arrays.includes(name);
  });
  const writes = syntax.all('SubscriptExpression').filter((subscript) => {
    const index = subscript.getChild('[')?.nextSibling;
    if (!index || !arrays.includes(syntax.textOf(subscript.firstChild))) return false;
    const isAtHead = new RegExp(`\\b${head}\\b`).test(syntax.textOf(index));
    if (isWritten(subscript)) syntax.wrap(index, writing(subscript), ')');
    else if (isAtHead)
      syntax.wrap(index, `statewave::reading(${syntax.lineOf(subscript)}, ${describe}, `, ')');
    return isWritten(subscript);
  });
  return [...appends, ...writes];
}
