import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { SessionAddress } from '../fleet/fleet';
import { machineApi } from '../relay/clients';
import { Modal } from '../ui/modal';
import { dataAddress, Thumbnail } from '../ui/thumbnail';

/** How long an image that has scrolled away stays in memory. */
const KEPT_MS = 20_000;

export function ChatImage({ session, name }: { session: SessionAddress; name: string }) {
  const [enlarged, setEnlarged] = useState(false);
  const { data, isError } = useQuery(
    machineApi(session.machineId).chat.image.queryOptions(
      { sessionId: session.id, name },
      { staleTime: Number.POSITIVE_INFINITY, gcTime: KEPT_MS },
    ),
  );
  return (
    <>
      <button
        type="button"
        aria-label="Enlarge the image"
        disabled={!data}
        onClick={() => setEnlarged(true)}
        className="rounded-lg enabled:cursor-zoom-in"
      >
        <Thumbnail image={data} missing={isError} className="h-28 w-36" />
      </button>
      {enlarged && data && (
        <Modal title="Image" wide onClose={() => setEnlarged(false)}>
          <img src={dataAddress(data)} alt="" className="mx-auto max-h-[70dvh] rounded-md" />
        </Modal>
      )}
    </>
  );
}
