import type { PlanPart } from '@drover/schemas/chat';
import { clip } from '@drover/schemas/text';
import clsx from 'clsx';
import { Circle, CircleCheck, CircleDot, ListTodo } from 'lucide-react';

const MAX_STEPS = 200;
const STEP_LENGTH = 1000;

const STEPS = {
  pending: { word: 'To do', icon: Circle, colour: 'text-faint', text: 'text-soft' },
  running: { word: 'In progress', icon: CircleDot, colour: 'text-accent', text: 'font-medium' },
  done: { word: 'Done', icon: CircleCheck, colour: 'text-good', text: 'text-faint' },
};

export function Plan({ steps }: Pick<PlanPart, 'steps'>) {
  const done = steps.filter(({ status }) => status === 'done').length;
  return (
    <div className="rounded-lg border px-3 py-2.5">
      <p className="flex items-center gap-2 font-medium">
        <ListTodo className="text-faint" />
        Plan
        <span className="ml-auto text-xs font-normal text-faint tabular-nums">
          {done} of {steps.length} done
        </span>
      </p>
      <ol className="mt-2 flex flex-col gap-1 empty:hidden">
        {steps.slice(0, MAX_STEPS).map(({ text, status }, index) => {
          const { word, icon: Icon, ...look } = STEPS[status] ?? STEPS.pending;
          return (
            <li key={index} className={clsx('flex gap-2 wrap-anywhere', look.text)}>
              <Icon role="img" aria-label={word} className={`mt-0.5 ${look.colour}`} />
              {clip(text, STEP_LENGTH)}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
