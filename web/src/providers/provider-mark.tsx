/** A provider's initial. Manifests name icons in many ways, none of which the dashboard can load. */
export function ProviderMark({ name }: { name: string }) {
  return (
    <span
      aria-hidden
      className="grid size-8 shrink-0 place-items-center rounded-lg border bg-sunken font-mono text-base font-medium text-soft uppercase"
    >
      {[...name][0]}
    </span>
  );
}
