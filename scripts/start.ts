import { LocalDrover } from './local-drover';
import { build } from './targets';

await build();
await new LocalDrover().start();
