// The page's own members of `Universe`, which the published types leave out.

import type {
  Answer,
  Catalogue,
  Change,
  Command,
  LessonReply,
  LessonRequest,
  Origin,
  Paper,
  PlayerOptions,
  Query,
  Source,
} from "./protocol.js";

type NameOf<Q> = Q extends string ? Q : keyof Q;
type Named<Name, A = Answer> = A extends Record<Name & string, infer Value> ? Value : never;
export type AnswerTo<Q extends Query> = Named<NameOf<Q>>;
export type ReplyTo<R extends LessonRequest> = Named<NameOf<R>, LessonReply>;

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

  class Opening {
    constructor(origin: Origin);
    /** One time slice. The last returns the result. */
    work(): Universe | undefined;
    progress(): number;
    free(): void;
  }

  /** It writes the moment at which it was made. */
  class Writing {
    constructor(universe: Universe, paper: Paper);
    work(): Uint8Array<ArrayBuffer> | undefined;
    progress(): number;
    free(): void;
  }

  class Clerk<R extends LessonRequest> {
    constructor(request: R);
    work(): ReplyTo<R> | undefined;
    progress(): number;
    free(): void;
  }

  namespace Universe {
    function catalogue(): Catalogue;
    function fresh_seed(): number;
    function cleaned_link(link: string): string;
    function player_options(link: string): PlayerOptions;
  }
}
