import { CHAT_COLUMN } from './column';

export function ChatSkeleton() {
  return (
    <div
      role="status"
      aria-label="Loading"
      className={`${CHAT_COLUMN} flex flex-1 flex-col gap-3 pt-6 motion-safe:animate-pulse`}
    >
      <div className="mb-3 ml-auto h-9 w-2/5 rounded-2xl bg-selected" />
      {['w-11/12', 'w-4/5', 'w-1/2'].map((width) => (
        <div key={width} className={`h-2.5 rounded-full bg-selected ${width}`} />
      ))}
    </div>
  );
}
