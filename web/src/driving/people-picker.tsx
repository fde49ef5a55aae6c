import type { TeamMember } from '@drover/schemas/team';
import { useAccount } from '../account/account';
import { useMembers } from '../account/members/use-members';
import type { Live } from '../relay/live';
import { Avatar } from '../ui/badge';
import { Notice } from '../ui/notice';
import { SkeletonRows } from '../ui/skeleton';

/** The other people whose role lets them drive. */
export function useTeammates(): Live<TeamMember[]> {
  const { user } = useAccount();
  const { data, error } = useMembers();
  return { error, data: data?.filter(({ userId, role }) => userId !== user.id && role !== 'viewer') };
}

interface PeoplePickerProps {
  type: 'checkbox' | 'radio';
  people: Live<TeamMember[]>;
  chosen: string[];
  onPick(userId: string): void;
}

export function PeoplePicker({ type, people: { data, error }, chosen, onPick }: PeoplePickerProps) {
  if (!data) return error ? <Notice tone="danger">{error.message}</Notice> : <SkeletonRows rows={3} />;
  if (data.length === 0)
    return <Notice>Nobody else in the team can drive. An admin can invite people in Settings.</Notice>;
  return (
    <fieldset aria-label="People" className="max-h-64 min-w-0 divide-y overflow-y-auto rounded-lg border">
      {data.map(({ userId, name, email }) => (
        <label
          key={userId}
          className="flex cursor-pointer items-center gap-2.5 px-3 py-2 hover:bg-hover pointer-coarse:py-3"
        >
          <input
            type={type}
            name="person"
            className="size-4 shrink-0 accent-accent-solid"
            checked={chosen.includes(userId)}
            onChange={() => onPick(userId)}
          />
          <Avatar name={name} />
          <span className="truncate font-medium">{name}</span>
          <span className="ml-auto min-w-0 truncate text-xs text-faint">{email}</span>
        </label>
      ))}
    </fieldset>
  );
}
