import type { ImageInput } from '@drover/schemas/session';
import { ROUTER_OPTIONS } from '@drover/schemas/wire/error-shape';
import { initTRPC } from '@trpc/server';
import type { RecordingPlan } from '../recordings/plan';
import type { Choice } from './controls';
import type { Answer, Outgoing } from './driver';
import type { Host } from './host';
import { HOST_PROTOCOL, type LaunchPlan, type ProviderUpdate } from './protocol';

const t = initTRPC.context<{ host: Host; build: string }>().create(ROUTER_OPTIONS);

/** Only the daemon calls a host, and it has checked every input. */
const checked =
  <T>() =>
  (input: unknown) =>
    input as T;

const onSession = <T>() => t.procedure.input(checked<T & { sessionId: string }>());

export const hostRouter = t.router({
  hello: t.procedure.query(({ ctx }) => ({ protocol: HOST_PROTOCOL, build: ctx.build, pid: process.pid })),

  watch: t.procedure.subscription(({ ctx, signal }) => ctx.host.watch(signal)),

  start: t.procedure.input(checked<LaunchPlan>()).mutation(({ ctx, input }) => ctx.host.start(input)),

  updateProvider: onSession<ProviderUpdate>().mutation(({ ctx, input }) => {
    ctx.host.session(input.sessionId).updateProvider(input);
  }),

  screen: onSession<unknown>().query(({ ctx, input }) => ctx.host.session(input.sessionId).screenText()),

  picture: onSession<{ after?: string }>().query(({ ctx, input }) =>
    ctx.host.picture(input.sessionId, input.after),
  ),

  send: onSession<Outgoing>().mutation(({ ctx, input }) => ctx.host.session(input.sessionId).send(input)),

  edit: onSession<{ messageId: string; text: string }>().mutation(({ ctx, input }) =>
    ctx.host.session(input.sessionId).edit(input.messageId, input.text),
  ),

  setOption: onSession<{ optionId: string; value: string }>().mutation(({ ctx, input }) =>
    ctx.host.session(input.sessionId).setOption(input.optionId, input.value),
  ),

  withdraw: onSession<{ messageId: string }>().mutation(({ ctx, input }) =>
    ctx.host.session(input.sessionId).withdraw(input.messageId),
  ),

  answer: onSession<Answer>().mutation(({ ctx, input }) => ctx.host.session(input.sessionId).answer(input)),

  cancel: onSession<unknown>().mutation(({ ctx, input }) => ctx.host.session(input.sessionId).cancel()),

  control: onSession<{ controlId: string }>().mutation(({ ctx, input }) =>
    ctx.host.useControl(input.sessionId, input.controlId),
  ),

  choose: onSession<{ controlId: string; choice: Choice | null }>().mutation(({ ctx, input }) =>
    ctx.host.terminal(input.sessionId).controls.choose(input.controlId, input.choice),
  ),

  attachImage: onSession<ImageInput>().mutation(({ ctx, input }) =>
    ctx.host.terminal(input.sessionId).controls.attachImage(input),
  ),

  explain: onSession<unknown>().query(async ({ ctx, input }) => {
    const { screen, tracker } = ctx.host.terminal(input.sessionId).program;
    await screen.parsed();
    return tracker.explain();
  }),

  excerpt: onSession<{ at?: number }>().query(({ ctx, input }) =>
    ctx.host.terminal(input.sessionId).trail.excerpt(input.at),
  ),

  setRecording: onSession<{ recording: boolean; plan: RecordingPlan }>().mutation(({ ctx, input }) =>
    ctx.host.terminal(input.sessionId).recording.set(input.recording, input.plan),
  ),

  rename: onSession<{ title: string }>().mutation(async ({ ctx, input }) => {
    const session = ctx.host.session(input.sessionId);
    await session.rename(input.title);
    return session.detail;
  }),

  stop: onSession<{ note: string }>().mutation(async ({ ctx, input }) => {
    const session = ctx.host.session(input.sessionId);
    await session.stop(input.note);
    return session.detail;
  }),
});

export type HostRouter = typeof hostRouter;
