import copy from 'copy-to-clipboard';
import { toast } from 'sonner';

/** Works on plain HTTP too, where browsers have no clipboard API. */
export async function copyText(text: string, confirmation?: string): Promise<boolean> {
  const copied = await copy(text);
  if (!copied) toast.error('The browser refused to copy. Select the text and copy it yourself.');
  else if (confirmation) toast(confirmation);
  return copied;
}
