/** Node's flags for a short run, which optimising the embedded database's WebAssembly would cost more than it saves. */
export const QUICK_START = ['--no-wasm-dynamic-tiering', '--no-wasm-tier-up'];
