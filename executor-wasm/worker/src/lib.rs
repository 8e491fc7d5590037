//! The computer opponent alone, as a small module for a Web Worker.

use bloom_ai::Question;
use wasm_bindgen::prelude::*;

/// Takes a [`Question`] and gives its answer, both as JSON. To stop it, end the worker.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_str(question)?;
    Ok(serde_json::to_string(&question.answer(&|| false))?)
}
