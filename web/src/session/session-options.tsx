import type { SessionOption } from '@drover/schemas/session';
import { useMutation } from '@tanstack/react-query';
import { Check, ChevronDown, Cpu, MessagesSquare, Shield, SlidersHorizontal } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { SessionAddress } from '../fleet/fleet';
import { machineApi } from '../relay/clients';
import { usePageCommands } from '../shell/commands';
import { Button } from '../ui/button';

const ICONS = { conversation: MessagesSquare, mode: Shield, model: Cpu, other: SlidersHorizontal };
/** An agent may offer hundreds of models, which would crowd out the rest of the palette. */
const CHOICES_IN_PALETTE = 12;

interface OptionMenuProps {
  session: SessionAddress;
  option: SessionOption;
  denied?: string;
}

/** Shows the value that the agent last confirmed. */
export function OptionMenu({ session, option, denied }: OptionMenuProps) {
  const set = useMutation(machineApi(session.machineId).sessions.setOption.mutationOptions());
  const choose = (value: string) => set.mutate({ sessionId: session.id, optionId: option.id, value });
  const current =
    option.choices.find(({ value }) => value === option.value)?.label ?? (option.value || 'Choose');
  const kind = option.id === 'conversation' ? option.id : option.category;
  const icon = ICONS[kind];
  usePageCommands(
    (option.choices.length > CHOICES_IN_PALETTE ? [] : option.choices)
      .filter(({ value }) => value !== option.value)
      .map(({ label, value }) => ({
        label: `${option.label}: ${label}`,
        icon,
        denied,
        run: () => choose(value),
      })),
  );

  const button = (
    <Button
      variant="ghost"
      icon={icon}
      aria-label={`${option.label}: ${current}`}
      hint={option.label}
      denied={denied}
      busy={set.isPending}
      className="max-w-32 gap-1! px-2! text-xs sm:max-w-56 [&>svg]:size-3.5"
    >
      {/* These share one icon, and values such as "Off" do not say what they are of. */}
      {kind === 'other' && <span className="truncate text-faint">{option.label} </span>}
      <span className="truncate">{current}</span>
      <ChevronDown className="text-faint max-sm:hidden" />
    </Button>
  );
  if (denied) return button;
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{button}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          side="top"
          align="start"
          sideOffset={6}
          collisionPadding={8}
          className="z-50 max-h-[min(26rem,var(--radix-dropdown-menu-content-available-height))] max-w-80 min-w-52 animate-appear overflow-y-auto rounded-lg border bg-raised p-1 shadow-float outline-none"
        >
          <DropdownMenu.Label className="px-2 py-1 text-xs font-medium text-faint">
            {option.label}
          </DropdownMenu.Label>
          <DropdownMenu.RadioGroup value={option.value} onValueChange={choose}>
            {option.choices.map(({ value, label, description }) => (
              <DropdownMenu.RadioItem
                key={value}
                value={value}
                textValue={label}
                className="flex cursor-pointer items-center gap-3 rounded-md px-2 py-1.5 outline-none select-none data-highlighted:bg-selected pointer-coarse:py-2.5"
              >
                <span className="min-w-0 flex-1 wrap-anywhere">
                  {label}
                  {description && <span className="line-clamp-3 text-xs text-faint">{description}</span>}
                </span>
                <Check className={value === option.value ? 'text-soft' : 'invisible'} />
              </DropdownMenu.RadioItem>
            ))}
          </DropdownMenu.RadioGroup>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
