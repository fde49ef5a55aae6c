import dockerfile from 'highlight.js/lib/languages/dockerfile';
import { common, createLowlight } from 'lowlight';
import type { HighlightRequest, Run } from './highlighter';

const lowlight = createLowlight({ ...common, dockerfile });

type Nodes = ReturnType<typeof lowlight.highlight>['children'];

function runsOf(nodes: Nodes, scope = ''): Run[] {
  return nodes.flatMap((node) => {
    if (node.type === 'text') return { text: node.value, scope };
    if (node.type !== 'element') return [];
    const [own] = [node.properties.className].flat();
    return runsOf(node.children, String(own).replace(/^hljs-/, ''));
  });
}

addEventListener('message', ({ data: { code, language } }: MessageEvent<HighlightRequest>) => {
  postMessage(lowlight.registered(language) ? runsOf(lowlight.highlight(language, code).children) : []);
});
postMessage([]);
