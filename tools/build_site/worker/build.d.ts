/** What the builder fills in. */
declare const BUILD: {
  version: string;
  relay: string;
  /** Pyodide's description of itself. */
  lock: object;
  /** Each part's file, by its name: `shell`, `wasm`, `stdlib`, `python`, or a model's path. */
  parts: Record<string, { file: string; size: number; sha256: string; isPacked: boolean }>;
};

declare module "pyodide-loader" {
  export function loadPyodide(options: object): Promise<any>;
}

declare module "pyodide-module" {
  const create: unknown;
  export default create;
}
