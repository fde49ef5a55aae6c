export function Logo({ className }: { className: string }) {
  return (
    <svg viewBox="0 0 32 32" role="img" aria-label="Drover" className={`shrink-0 ${className}`}>
      <rect width="32" height="32" rx="8" className="fill-accent-solid" />
      <path
        d="m8 10 6 6-6 6"
        strokeWidth="3"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="fill-none stroke-on-solid"
      />
      <g className="fill-on-solid">
        <circle cx="19.5" cy="10" r="2" />
        <circle cx="24" cy="16" r="2" />
        <circle cx="19.5" cy="22" r="2" />
      </g>
    </svg>
  );
}
