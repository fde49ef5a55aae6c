import { IMAGE_TYPES, LIMITS } from '@drover/schemas/limits';
import type { Control, ImageInput, PickerChoice } from '@drover/schemas/session';
import { useMutation } from '@tanstack/react-query';
import { Check, ChevronsUpDown, ImagePlus } from 'lucide-react';
import { useRef, useState } from 'react';
import { toast } from 'sonner';
import type { SessionAddress } from '../fleet/fleet';
import { asBase64 } from '../messages/image-file';
import { machineApi, machineClient } from '../relay/clients';
import { Button } from '../ui/button';
import { Modal } from '../ui/modal';

const ICONS = { keys: undefined, picker: ChevronsUpDown, image: ImagePlus };

interface ControlBarProps {
  session: SessionAddress;
  controls: Control[];
  denied?: string;
}

/** The buttons that the provider's spec offers in the session's current state. */
export function ControlBar({ session, controls, denied }: ControlBarProps) {
  const sessionId = session.id;
  const use = useMutation(machineApi(session.machineId).sessions.control.mutationOptions());
  const choose = useMutation(machineApi(session.machineId).sessions.choose.mutationOptions());
  const [picker, setPicker] = useState<{ control: Control; choices: PickerChoice[] }>();
  const fileInput = useRef<HTMLInputElement>(null);
  const attach = useMutation({
    mutationFn: async ({ file, ...rest }: { file: File } & Pick<ImageInput, 'controlId' | 'mediaType'>) =>
      machineClient(session.machineId).sessions.attachImage.mutate({
        sessionId,
        ...rest,
        base64: await asBase64(file),
      }),
    onSuccess: () => toast('The image is attached. It goes with your next message.'),
  });
  const imageControl = useRef<Control>(undefined);

  function press(control: Control) {
    if (control.kind === 'image') {
      imageControl.current = control;
      fileInput.current?.click();
    } else {
      use.mutate(
        { sessionId, controlId: control.id },
        { onSuccess: ({ choices }) => choices && setPicker({ control, choices }) },
      );
    }
  }

  function attachChosen(file: File) {
    const mediaType = IMAGE_TYPES.find((type) => type === file.type);
    if (!mediaType || file.size === 0) toast.error('Choose a PNG, JPEG, GIF or WebP image.');
    else if (file.size > LIMITS.imageBytes)
      toast.error(`An image can have at most ${LIMITS.imageBytes / 2 ** 20} MiB.`);
    else if (imageControl.current) attach.mutate({ file, mediaType, controlId: imageControl.current.id });
  }

  function pick(choice: PickerChoice | null) {
    if (!picker) return;
    choose.mutate({
      sessionId,
      controlId: picker.control.id,
      choice: choice && { id: choice.id, label: choice.label },
    });
    setPicker(undefined);
  }

  return (
    <>
      {controls.length > 0 && (
        <div role="toolbar" aria-label="Controls" className="flex flex-wrap gap-1.5 border-b px-4 py-3">
          {controls.map((control) => (
            <Button
              key={control.id}
              size="small"
              icon={ICONS[control.kind]}
              denied={denied}
              busy={
                control.kind === 'image'
                  ? attach.isPending
                  : use.isPending && use.variables.controlId === control.id
              }
              onClick={() => press(control)}
              className="max-w-full"
            >
              <span className="truncate">{control.label}</span>
            </Button>
          ))}
        </div>
      )}
      <input
        ref={fileInput}
        type="file"
        accept={IMAGE_TYPES.join(',')}
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) attachChosen(target.files[0]);
          target.value = '';
        }}
      />
      {picker && (
        <Modal title={picker.control.label} onClose={() => pick(null)}>
          <div className="flex flex-col gap-1.5">
            {picker.choices.map((choice) => (
              <Button
                key={choice.id}
                aria-current={choice.current}
                onClick={() => pick(choice)}
                className="h-auto! min-h-8 justify-between! py-1.5 text-left whitespace-normal! wrap-anywhere"
              >
                {choice.label}
                {choice.current && <Check className="text-faint" />}
              </Button>
            ))}
          </div>
        </Modal>
      )}
    </>
  );
}
