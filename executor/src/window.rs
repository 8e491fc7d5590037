//! Opens the window, or says in a sentence why it can't.

use fyrox::{
    core::log::Log, dpi::LogicalSize, engine::GraphicsContextParams, event_loop::EventLoop,
    window::WindowAttributes,
};
use std::{
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

/// Set this to see the engine's own log.
const LOG_VARIABLE: &str = "BLOOM_LOG";

/// Whether the engine has got as far as running the game.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn event_loop(is_serving: bool) -> Result<EventLoop<()>, String> {
    Log::enable_writing_to_stdout(std::env::var_os(LOG_VARIABLE).is_some());
    explain_failure_to_open();
    #[cfg(target_os = "linux")]
    hush_alsa();
    let advice = if is_serving {
        "Remote play draws with OpenGL too: `xvfb-run bloom --serve` gives it one."
    } else {
        "`bloom-cli play` plays in a terminal."
    };
    EventLoop::new().map_err(|_| format!("there is no display to open a window on. {advice}"))
}

pub fn graphics((width, height): (u32, u32), vsync: bool) -> GraphicsContextParams {
    let window_attributes = WindowAttributes::default()
        .with_title("Bloom")
        .with_inner_size(LogicalSize::new(width, height));
    GraphicsContextParams {
        window_attributes,
        vsync,
        ..GraphicsContextParams::default()
    }
}

/// A window that only holds the OpenGL context. Outside Linux, a hidden one is never redrawn.
pub fn backstage() -> GraphicsContextParams {
    let mut graphics = graphics((280, 1), false);
    let window = &mut graphics.window_attributes;
    window.title = "Bloom is serving".into();
    window.visible = !cfg!(target_os = "linux");
    graphics
}

pub fn note_open() {
    IS_OPEN.store(true, Ordering::Relaxed);
}

pub fn give_up(reason: &str) -> ! {
    eprintln!("bloom: {reason}");
    std::process::exit(1)
}

/// The engine and its window library panic when OpenGL or a system library is missing.
fn explain_failure_to_open() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) || std::env::var_os(LOG_VARIABLE).is_some() {
            return usual(panic);
        }
        let cause = panic.payload_as_str().unwrap_or_default();
        if let Some(library) = cause.split_whitespace().find(|word| word.contains(".so")) {
            give_up(&format!(
                "can't open a window, because the library {library} is missing."
            ));
        }
        give_up(&format!(
            "can't open a window with OpenGL 3.3 or OpenGL ES 3: is a graphics driver installed? {LOG_VARIABLE}=1 shows the details."
        ));
    }));
}

/// With no sound card, ALSA prints a page of complaints. The game just plays in silence.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    use std::ffi::{c_char, c_int, c_void};
    type Handler =
        extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
    unsafe extern "C" {
        fn snd_lib_error_set_local(handler: Handler) -> Option<Handler>;
    }
    extern "C" fn ignore(
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: c_int,
        _: *const c_char,
        _: *mut c_void,
    ) {
    }
    // SAFETY: the engine links ALSA, and `ignore` has its handler's signature and reads nothing.
    unsafe { snd_lib_error_set_local(ignore) };
}
