import cpp from 'highlight.js/lib/languages/cpp';
import { createLowlight } from 'lowlight';

const highlighter = createLowlight({ cpp });
type Node = ReturnType<typeof highlighter.highlight>['children'][number];

export interface CodeToken {
  readonly text: string;
  readonly kind: string;
}

function tokensIn(node: Node, kind: string): CodeToken[] {
  if (node.type === 'text') return [{ text: node.value, kind }];
  return node.type === 'element'
    ? node.children.flatMap((child) => tokensIn(child, String(node.properties.className)))
    : [];
}

/** A C++ source as lines of tokens. They are text, and never markup. */
export function highlighted(source: string): CodeToken[][] {
  const lines: CodeToken[][] = [[]];
  for (const { text, kind } of highlighter
    .highlight('cpp', source)
    .children.flatMap((node) => tokensIn(node, '')))
    for (const [at, piece] of text.split(/\r?\n/).entries()) {
      if (at > 0) lines.push([]);
      lines.at(-1)?.push({ text: piece, kind });
    }
  return lines;
}
