// The AI worker's wasm module. Its Rust side is in `../../worker`.

declare const wasm_bindgen: {
  initSync(source: { module: ArrayBuffer }): void;
  answer(question: string): string;
};
