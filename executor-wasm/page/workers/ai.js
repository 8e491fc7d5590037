// The AI's Web Worker. `xtask/pack` puts the wasm module's bindings in front of this script.

/* global wasm_bindgen */

// The first message is the module, and each later one a question.
self.onmessage = ({ data }) => {
  wasm_bindgen.initSync({ module: data });
  self.onmessage = ({ data }) => self.postMessage(wasm_bindgen.answer(data));
};
