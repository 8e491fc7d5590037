//! The JavaScript functions that the game calls. `page/game.d.ts` documents each one.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The page that the game runs in.
    #[derive(Clone)]
    pub type Page;

    #[cfg(target_arch = "wasm32")]
    #[wasm_bindgen(method, getter)]
    pub(crate) fn canvas(this: &Page) -> JsValue;

    #[wasm_bindgen(method, getter, js_name = isObserved)]
    pub(crate) fn is_observed(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = resizeCanvas)]
    pub(crate) fn resize_canvas(this: &Page, width: u32, height: u32);

    #[wasm_bindgen(method)]
    pub(crate) fn insets(this: &Page) -> Vec<f32>;

    #[wasm_bindgen(method, js_name = beginFrame)]
    pub(crate) fn begin_frame(this: &Page, is_last_before_rest: bool);

    #[wasm_bindgen(method)]
    pub(crate) fn think(this: &Page, question: &str);

    #[wasm_bindgen(method, js_name = stopThinking)]
    pub(crate) fn stop_thinking(this: &Page);

    #[wasm_bindgen(method)]
    pub(crate) fn announce(this: &Page, text: &str);

    #[wasm_bindgen(method, js_name = showReading)]
    pub(crate) fn show_reading(this: &Page, json: &str);

    #[wasm_bindgen(method, getter)]
    pub(crate) fn languages(this: &Page) -> Vec<String>;

    #[wasm_bindgen(method, js_name = setLanguage)]
    pub(crate) fn set_language(this: &Page, language: &str, texts: &str);

    #[wasm_bindgen(method, js_name = showAddress)]
    pub(crate) fn show_address(this: &Page, fragment: Option<String>, depth: usize);

    #[wasm_bindgen(method)]
    pub(crate) fn now(this: &Page) -> f64;

    #[wasm_bindgen(method, js_name = utcOffset)]
    pub(crate) fn utc_offset(this: &Page) -> i32;

    #[wasm_bindgen(method, getter, js_name = isFramed)]
    pub(crate) fn is_framed(this: &Page) -> bool;

    #[wasm_bindgen(method, getter, js_name = canFillScreen)]
    pub(crate) fn can_fill_screen(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = isFullScreen)]
    pub(crate) fn is_full_screen(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = setFullScreen)]
    pub(crate) fn set_full_screen(this: &Page, is_wanted: bool);

    #[wasm_bindgen(method)]
    pub(crate) fn fail(this: &Page, reason: &str);

    #[wasm_bindgen(method, catch)]
    pub(crate) fn read(this: &Page, name: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method, catch)]
    pub(crate) fn write(this: &Page, name: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    pub(crate) fn remove(this: &Page, name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, js_name = readPack)]
    pub(crate) fn read_pack(this: &Page, name: &str) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, js_name = packSize)]
    pub(crate) fn pack_size(this: &Page, name: &str) -> Option<u32>;

    #[wasm_bindgen(method, js_name = readPackInto)]
    pub(crate) fn read_pack_into(this: &Page, name: &str, start: u32, buffer: &mut [u8]) -> u32;

    #[wasm_bindgen(method, js_name = writePack)]
    pub(crate) fn write_pack(this: &Page, name: &str, bytes: Option<Vec<u8>>);

    #[wasm_bindgen(method, getter, js_name = hasCrashed)]
    pub(crate) fn has_crashed(this: &Page) -> bool;

    #[wasm_bindgen(method, js_name = setCrashMarker)]
    pub(crate) fn set_crash_marker(this: &Page, is_on: bool);

    #[wasm_bindgen(method, js_name = retryLater)]
    pub(crate) fn retry_later(this: &Page);

    #[wasm_bindgen(method, getter)]
    pub(crate) fn server(this: &Page) -> Option<String>;

    #[wasm_bindgen(method, js_name = openSocket)]
    pub(crate) fn open_socket(this: &Page, socket: u32, url: &str);

    #[wasm_bindgen(method, js_name = sendOverSocket)]
    pub(crate) fn send_over_socket(this: &Page, socket: u32, text: &str);

    #[wasm_bindgen(method, js_name = closeSocket)]
    pub(crate) fn close_socket(this: &Page, socket: u32);

    #[wasm_bindgen(method, js_name = wakeIn)]
    pub(crate) fn wake_in(this: &Page, seconds: f64);

    #[wasm_bindgen(method, js_name = askForName)]
    pub(crate) fn ask_for_name(this: &Page, question: &str);

    #[wasm_bindgen(method, js_name = askToNotify)]
    pub(crate) fn ask_to_notify(this: &Page);

    #[wasm_bindgen(method)]
    pub(crate) fn subscribe(this: &Page, server_key: Option<String>);

    #[wasm_bindgen(method, js_name = showAttention)]
    pub(crate) fn show_attention(this: &Page, waiting: usize, on_view: Option<String>);

    #[wasm_bindgen(method, js_name = renewCookie)]
    pub(crate) fn renew_cookie(this: &Page, key: Option<String>);

    #[wasm_bindgen(method, js_name = storedNames)]
    pub(crate) fn stored_names(this: &Page) -> Vec<String>;

    #[wasm_bindgen(method)]
    pub(crate) fn share(this: &Page, kind: &str, text: &str, greeting: Option<String>);

    #[wasm_bindgen(method)]
    pub(crate) fn paste(this: &Page);

    #[wasm_bindgen(method, js_name = saveFile)]
    pub(crate) fn save_file(this: &Page, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = openFile)]
    pub(crate) fn open_file(this: &Page);

    #[wasm_bindgen(method, getter, js_name = isOwnAddress)]
    pub(crate) fn is_own_address(this: &Page) -> bool;

    #[wasm_bindgen(js_name = bloomObserver)]
    pub(crate) fn notify_observer(json: &str);

    #[wasm_bindgen(js_namespace = console, js_name = info)]
    pub(crate) fn log(message: &str);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub(crate) fn log_error(message: &str);
}
