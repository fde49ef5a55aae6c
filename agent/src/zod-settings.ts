/** Imported first. Generating a parser for each schema costs these programs more than it ever saves them. */
import { z } from 'zod';

z.config({ jitless: true });
