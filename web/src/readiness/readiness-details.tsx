import { type Capabilities, SUPPORT_LEVELS } from '@drover/schemas/adapter';
import type { MachineView } from '@drover/schemas/machine';
import type { ProviderInfo } from '@drover/schemas/provider';
import type { Readiness } from '@drover/schemas/readiness';
import {
  AUTHENTICATION_WORDS,
  capabilitiesAt,
  readinessIn,
  SUPPORT_WORDS,
} from '@drover/schemas/readiness-wording';
import { Check, Info, Minus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../ui/button';
import { Facts } from '../ui/facts';
import { Modal } from '../ui/modal';
import { CheckAgain } from './check-again';
import { ReadinessLine } from './readiness-line';

const SUPPORT_LOOKS = {
  supported: { icon: Check, colour: 'text-good' },
  conditional: { icon: Minus, colour: 'text-soft' },
  unsupported: { icon: X, colour: 'text-faint' },
};

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="flex flex-col gap-2 border-t pt-4">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </section>
  );
}

function Findings({ readiness, installHint }: { readiness: Readiness; installHint: string | null }) {
  const { installed, authentication, version, compatible, reason_code: code } = readiness;
  return (
    <Facts
      facts={{
        Installed: installed ? 'Yes' : 'No',
        ...(!installed && installHint && { 'To install': <code className="text-xs">{installHint}</code> }),
        'Sign-in': AUTHENTICATION_WORDS[authentication],
        Version: version,
        Compatible: installed ? (compatible ? 'Yes' : 'No') : null,
        'Reason code': code && <code className="text-xs">{code}</code>,
      }}
    />
  );
}

function CapabilityList({ capabilities }: { capabilities: Capabilities }) {
  const levels = SUPPORT_LEVELS.map((level) => ({ level, names: capabilitiesAt(capabilities, level) }));
  return (
    <div className="grid gap-3 text-xs sm:auto-cols-fr sm:grid-flow-col">
      {levels
        .filter(({ names }) => names.length > 0)
        .map(({ level, names }) => {
          const { icon: Icon, colour } = SUPPORT_LOOKS[level];
          return (
            <div key={level}>
              <h4 className="mb-1 text-faint">{SUPPORT_WORDS[level]}</h4>
              <ul aria-label={SUPPORT_WORDS[level]} className="flex flex-col gap-1">
                {names.map((name) => (
                  <li key={name} className="flex items-center gap-1.5">
                    <Icon className={`size-3.5 ${colour}`} />
                    {name}
                  </li>
                ))}
              </ul>
            </div>
          );
        })}
    </div>
  );
}

/** Opens the whole result, with the provider's models and what it can do. */
export function ReadinessDetails({ machine, provider }: { machine: MachineView; provider: ProviderInfo }) {
  const [open, setOpen] = useState(false);
  const { name, capabilities, installHint } = provider;
  const readiness = readinessIn(provider);
  if (!readiness && !capabilities) return null;
  return (
    <>
      <IconButton label={`About ${name}`} icon={Info} onClick={() => setOpen(true)} />
      {open && (
        <Modal wide title={`${name} on ${machine.name}`} onClose={() => setOpen(false)}>
          <div className="flex flex-col gap-4">
            {readiness === undefined ? (
              <p className="text-soft">It is not checked until it is enabled.</p>
            ) : (
              <div className="flex items-start justify-between gap-3">
                <ReadinessLine machine={machine} readiness={readiness} />
                <CheckAgain machine={machine} provider={provider} size="small" />
              </div>
            )}
            {readiness && <Findings readiness={readiness} installHint={installHint} />}
            {readiness && readiness.models.length > 0 && (
              <Part title="Models">
                <ul className="flex flex-wrap gap-1.5">
                  {[...new Set(readiness.models)].map((model) => (
                    <li
                      key={model}
                      className="rounded-md border bg-sunken px-1.5 font-mono text-xs leading-5 wrap-anywhere"
                    >
                      {model}
                    </li>
                  ))}
                </ul>
              </Part>
            )}
            {capabilities && (
              <Part title="Capabilities">
                <CapabilityList capabilities={capabilities} />
                {Object.values(capabilities).includes('conditional') && (
                  <p className="text-xs text-faint">
                    A conditional one depends on its settings, version or account.
                  </p>
                )}
              </Part>
            )}
          </div>
        </Modal>
      )}
    </>
  );
}
