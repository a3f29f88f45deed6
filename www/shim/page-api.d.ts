// The page's own members of `Universe`, which the published types leave out.

import type {
  Answer,
  BoardFigureParts,
  Catalogue,
  Change,
  Command,
  Derivation,
  Figure,
  LessonReply,
  LessonRequest,
  Origin,
  PlayerOptions,
  Query,
  SaveTarget,
  StaticAnswer,
  StaticQuery,
  Update,
  ViewState,
} from "./protocol.js";

type NameOf<Q> = Q extends string ? Q : keyof Q;
type Named<Name, A = Answer> = A extends Record<Name & string, infer Value> ? Value : never;
export type AnswerTo<Q extends Query> = Named<NameOf<Q>>;
export type ReplyTo<R extends LessonRequest> = Named<NameOf<R>, LessonReply>;

declare module "../../dist/lifetank.js" {
  interface Universe {
    /** Throws if the command fails. */
    send(command: Command): Change;
    /** Gives a part of the view state as JSON, and has later updates keep it current. */
    watch(name: keyof ViewState): string;
    /** What the commands since the last update have changed. */
    take_update(): Update;
    /** Takes the steps that are due, and says what to paint and what else has changed. */
    next_frame(nowMs: number): Update;
    /** An update that always has a picture. */
    repaint(): Update;
    ask<Q extends Query>(query: Q): AnswerTo<Q>;
    derive(derivation: Derivation): Universe;
    /** Takes over the board of `other`, which is then freed, as an edit that can be undone. */
    open(other: Universe): void;
  }

  class Opening {
    constructor(origin: Origin);
    /** Opens a board as it is now, with its rules as a Workshop text, in the colours for that page. */
    static in_workshop(universe: Universe, isPageDark: boolean): Opening;
    /** One time slice. The last returns the result. */
    work(): Universe | undefined;
    progress(): number;
    free(): void;
  }

  /** Writes the board as it was when this job was made. */
  class Writing {
    constructor(universe: Universe, target: SaveTarget);
    work(): Uint8Array<ArrayBuffer> | undefined;
    progress(): number;
    free(): void;
  }

  /** Paints the boards of a figure: the present one, or those of a typed list of generations. */
  class BoardFigureJob {
    constructor(universe: Universe, generations: string | undefined, withPinned: boolean);
    work(): BoardFigure | undefined;
    progress(): number;
    free(): void;
  }

  class BoardFigure {
    /** The parts that these boards have anything to show for. */
    available_parts(): BoardFigureParts;
    /** Quick, as the boards are already painted. */
    draw(parts: BoardFigureParts): Figure;
    free(): void;
  }

  class LessonJob<R extends LessonRequest> {
    constructor(request: R);
    work(): ReplyTo<R> | undefined;
    progress(): number;
    free(): void;
  }

  class ZipFile {
    /** `bytesAt` gives at most `length` bytes, and none past the end. */
    constructor(size: number, bytesAt: (position: number, length: number) => Uint8Array);
    /** `ZipEntry` in src/format/zip_reader.rs explains the fields. */
    entries(): { path: string; size: number; is_link: boolean }[];
    unpack(index: number): Uint8Array;
    free(): void;
  }

  namespace Universe {
    function ask_static<Q extends StaticQuery>(query: Q): Named<NameOf<Q>, StaticAnswer>;
    function catalogue(): Catalogue;
    function fresh_seed(): number;
    function cleaned_link(link: string): string;
    function player_options(link: string): PlayerOptions;
  }
}
