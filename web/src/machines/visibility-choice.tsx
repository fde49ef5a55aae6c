import type { Visibility } from '@drover/schemas/permissions';
import { Segmented } from '../ui/segmented';
import { VISIBILITY } from './describe';

export function VisibilityChoice({
  value,
  onChange,
}: {
  value: Visibility;
  onChange(value: Visibility): void;
}) {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
      <Segmented label="Visibility" value={value} options={Object.values(VISIBILITY)} onChange={onChange} />
      <p className="min-w-48 flex-1 text-xs text-faint">{VISIBILITY[value].meaning}</p>
    </div>
  );
}
