/** Queues a job for the worker (see wasm/internal/think), and returns a way to cancel it. */
type Think = (text: string, progress: (percent: number) => void, done: (reply: string) => void) => () => void;

interface Forms {
  /** Tells Go of the events on widgets, and returns a way to stop. */
  listen(root: EventTarget, tell: (event: Event) => void): () => void;
  /** Reads changes to elements, and returns what makes them. The text has three words for each: see batch in wasm/internal/browser/patch.go. */
  prepare(text: string, ...targets: HTMLElement[]): () => void;
  /** Takes all that moves in a widget to its end, if it has one. */
  finishAnimations(form: Element): void;
}

/** The Go toolchain's wasm_exec.js. */
declare class Go {
  exit(code: number): void;
  exited: boolean;
  /** Every event and timer enters the program through this. */
  _resume(): void;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** The page's public API; docs/notation.md describes the answer. */
  lastStone: { solve(text: string): Promise<object> };
  /** Called by the Go program once it listens. Returns the events that came before. */
  lastStoneStarted(): Event[];
  /** The text of the page's catalogue (see wasm/catalogue), which in English is empty. */
  lastStoneCatalogue: string;
  lastStoneThink: Think;
  lastStoneForms: Forms;
  /** The texts whose keys have a prefix, as names and texts in turn with NULs between. With no prefix, nothing is kept. */
  lastStoneStash(prefix: string): { texts(): string; put(name: string, text: string): boolean };
  /** Only on a page of the site that has a worksheet. */
  lastStoneLoadEncoder?(): Promise<void>;
  /** Once that has loaded it: see wasm/qr. */
  lastStoneQR(link: string): string;
  /** Spells all of Moodle's addresses for one upload alike. Stored progress is named by it, so it must not change. */
  lastStoneWithoutRevision(address: string): string;
}

/** What a "stroke" event tells Go, which adds the label if a board takes it. */
interface StrokeDetail {
  phase: "hover" | "move" | "end";
  /** The name of the board's controls, and the values of those crossed, with commas between. */
  name: string;
  cells: string;
  label?: string;
  refused?: boolean;
}

/** What an "ask" event tells Go, which adds the rest. The status is empty until it has an index. */
interface SearchRequest {
  query: string;
  /** Its text, the first time. */
  index: string;
  markup?: string;
  status?: string;
}

/** Draws a board in an element, and returns a way to stop it, or else what is wrong with its settings. */
type Draw = (holder: Element, settings: Record<string, string>, tell: (name: string, detail: object) => void) => (() => void) | string;

interface EmbeddedEngine {
  draw: Draw;
  followPointers(holder: HTMLElement): void;
  styles(theme: string | null): CSSStyleSheet;
  /** Aborted once the Go program has died. Nothing of it may be called after that. */
  stopped: AbortSignal;
}

/** The addresses of a gzipped file, and of a script that holds it. */
interface PackedFile {
  file: string;
  script: string;
}

/** The compiled modules, by address, so that boards in several languages download one. */
type Modules = Map<string, Promise<WebAssembly.Module>>;

/** What one language's embed.js gives a board. */
interface BoardLanguage {
  lang: string;
  startEngine(modules: Modules): Promise<EmbeddedEngine>;
  words: Record<"stopped" | "noPosition" | "retry", string> & Record<"cannotStart" | "cannotShow", (cause: unknown) => string>;
}

/** The builder makes a loader for each case. The single file has its runtime and fonts inline, its pages packed, and no service worker. */
declare const SINGLE_FILE: boolean;

/** Set for the search page and the single file, so that no chapter waits for that code. */
declare const WITH_SEARCH: boolean;

/** The way to the module that makes QR codes. It is empty for a page with no worksheet, and for the single file. */
declare const ENCODER: string;

/** The first icon in the manifest, by which the 404 page knows that it is this site's. */
declare const APP_ICON: string;

// The builder supplies these to the scripts in embed/. Addresses are from the root of the site.
declare const ENGINE_SCRIPT: string;
declare const FONTS: { family: string; style: string; weight: string; base64: string }[];
declare const MODULE: PackedFile;
declare const CATALOGUE: PackedFile | null;
/** This script's language, and all that the site has, each with the way to its root. */
declare const LANG: string;
declare const LANGUAGES: { lang: string; root: string }[];
declare const LEFT_OUT: string;
declare const STYLES: string;
/** Runs wasm_exec.js with this for its global object. */
declare function installGo(scope: object): void;
