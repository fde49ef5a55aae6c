// Opens the database in argv[2], then writes rows until it is killed, printing each once it is committed.
import { openDatabase } from '../open';

const { client } = await openDatabase(process.argv[2]);
while (true) {
  const tokenHash = crypto.randomUUID();
  await client.$transaction((tx) => tx.setupToken.create({ data: { tokenHash, expiresAt: new Date() } }));
  console.log(tokenHash);
}
