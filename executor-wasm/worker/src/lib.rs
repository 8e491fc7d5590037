//! The computer opponent alone, as a small module for a Web Worker.
//!
//! `page/workers/ai.js` loads it, and answers each message from the page:
//!
//! ```js
//! self.onmessage = ({ data }) => self.postMessage(wasm_bindgen.answer(data));
//! ```

use bloom_ai::Question;
use wasm_bindgen::prelude::*;

/// Answers a [`Question`]; both travel as JSON. To stop the search, terminate the worker.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_str(question)?;
    Ok(serde_json::to_string(&question.answer(&|| false))?)
}
