// The page's own members of `Universe`, which the published types leave out.

import type { Answer, Catalogue, Change, Command, Query, Source } from "./protocol.js";

type NameOf<Q> = Q extends string ? Q : keyof Q;
type Named<Name, A = Answer> = A extends Record<Name & string, infer Value> ? Value : never;
export type AnswerTo<Q extends Query> = Named<NameOf<Q>>;

declare module "../../dist/lifetank.js" {
  interface Universe {
    send(command: Command): Change;
    ask<Q extends Query>(query: Q): AnswerTo<Q>;
    derive(source: Source): Universe;
    /** Takes over the board of `other`, which is then freed, as an edit that can be undone. */
    open(other: Universe): void;
    /** As `cells`, but 0 if showing them now would make the board flash. */
    calm_cells(nowMs: number): number;
  }

  namespace Universe {
    function catalogue(): Catalogue;
    function fresh_seed(): number;
  }
}
