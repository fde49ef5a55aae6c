/**
 * Both routers' procedures as plain types. The compiler writes an inferred type out in full, so this file's
 * declarations need neither the routers nor zod, and can be published.
 */
import type { AnyTRPCProcedure, inferProcedureInput, inferProcedureOutput } from '@trpc/server';
import type { RelayRouter } from '../../../relay/src/router';
import type { MachineRouter } from '../daemon/router';
import type { Mutation, Query, Subscription } from './calls';

/** Types that contain themselves would never end, so what lies deeper than this is `unknown`. */
type MaxDepth = 9;

/** The same name, but made anew, so that the compiler does not copy the import in the field's declaration. */
type Renamed<Key> = Key extends string ? `${Key}` : Key;

/** Each member of a union is boxed and taken out again, which sheds the union's name. */
type Plain<T, Depth extends 0[] = []> = unknown extends T
  ? unknown
  : (T extends object ? [PlainObject<T, Depth>] : [T])[0];

type PlainObject<T, Depth extends 0[]> = Depth['length'] extends MaxDepth
  ? unknown
  : T extends readonly (infer Item)[]
    ? Plain<Item, [...Depth, 0]>[]
    : { [Key in keyof T as Renamed<Key>]: Plain<T[Key], [...Depth, 0]> } & {};

type Yielded<T> = T extends AsyncIterable<infer Value> ? Value : never;

type Call<Procedure extends AnyTRPCProcedure> = {
  query: Query<Plain<inferProcedureInput<Procedure>>, Plain<inferProcedureOutput<Procedure>>>;
  mutation: Mutation<Plain<inferProcedureInput<Procedure>>, Plain<inferProcedureOutput<Procedure>>>;
  subscription: Subscription<
    Plain<inferProcedureInput<Procedure>>,
    Plain<Yielded<inferProcedureOutput<Procedure>>>
  >;
}[Procedure['_def']['type']];

type Calls<Record> = {
  [Name in keyof Record]: Record[Name] extends AnyTRPCProcedure ? Call<Record[Name]> : Calls<Record[Name]>;
} & {};

declare function callsOf<Record>(): Calls<Record>;

export const relay = callsOf<Omit<RelayRouter['_def']['record'], 'machine'>>();
export const machine = callsOf<Omit<MachineRouter['_def']['record'], 'daemon'>>();
