// npm runs this when it installs from a git URL, so that there is something built to pack, and in a checkout.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  // Inherited from "npm install -g", these would make the installs in here global ones.
  for (const name of ['global', 'location', 'prefix']) delete process.env[`npm_config_${name}`];
  process.argv[2] = 'prepare-root';
  await import('./run.mjs');
}
