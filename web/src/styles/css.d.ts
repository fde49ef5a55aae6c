// Next's own declarations cover this, but they also make NODE_ENV a required part of every environment,
// which the daemon's code, whose router types are imported here, does not expect.
declare module '*.css';
