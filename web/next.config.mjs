/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  transpilePackages: ['@drover/schemas'],
  // `tsc -p web` checks types, with the rest of the workspace.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // Otherwise, following a link while the relay is down lands on the browser's error page.
    useOffline: true,
    // Otherwise, Next checks online for upgrades, and `next dev` writes an AGENTS.md.
    agentUpgrade: false,
  },
  agentRules: false,
  devIndicators: false,
};
