import { DASH } from './metrics';

/** A metric's texts, one above another, or a dash if it has none. */
export function Figure({ texts, title }: { texts: string[]; title?: string }) {
  if (texts.length === 0) {
    return (
      <span role="img" aria-label="Not reported" title="Not reported" className="block text-faint">
        {DASH}
      </span>
    );
  }
  return texts.map((text) => (
    <span key={text} title={title} className="block whitespace-nowrap tabular-nums">
      {text}
    </span>
  ));
}
