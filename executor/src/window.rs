//! Opens the window, or says in a sentence why it can't.

use fyrox::{
    core::log::Log,
    dpi::LogicalSize,
    engine::GraphicsContextParams,
    event_loop::{EventLoop, EventLoopBuilder},
    window::{Icon, WindowAttributes},
};
use std::{
    io::Cursor,
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

/// Set this to see the engine's own log.
const LOG_VARIABLE: &str = "BLOOM_LOG";

const ICON: &[u8] = include_bytes!("../../executor-wasm/page/icons/icon-192.png");

/// Whether the engine has opened its window, so that a panic is no longer the driver's fault.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub fn event_loop(is_serving: bool) -> Result<EventLoop<()>, String> {
    Log::enable_writing_to_stdout(std::env::var_os(LOG_VARIABLE).is_some());
    explain_failure_to_open();
    hush_alsa();
    let advice = if is_serving {
        "Remote play draws with OpenGL too: `xvfb-run bloom --serve` gives it one."
    } else {
        "`bloom-cli play` plays in a terminal."
    };
    let mut builder = EventLoop::builder();
    if is_serving {
        prefer_x11(&mut builder);
    }
    let built = builder.build();
    built.map_err(|_| format!("there is no display to open a window on. {advice}"))
}

/// Wayland can't hide a window, and lets none draw that is out of view. Most of its desktops have X11 too.
#[cfg(target_os = "linux")]
fn prefer_x11(builder: &mut EventLoopBuilder<()>) {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_set("DISPLAY") {
        fyrox::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
    } else if is_set("WAYLAND_DISPLAY") {
        eprintln!(
            "bloom: warning: under Wayland alone, the game is served only while its small window is in view. \
             `xvfb-run bloom --serve` needs no window."
        );
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_x11(_: &mut EventLoopBuilder<()>) {}

pub fn graphics((width, height): (u32, u32), vsync: bool) -> GraphicsContextParams {
    let window_attributes = WindowAttributes::default()
        .with_title("Bloom")
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::new(width, height));
    // By this name, X11's class and Wayland's app id, a desktop finds the launcher's entry and its icon.
    #[cfg(target_os = "linux")]
    let window_attributes = {
        use fyrox::platform::wayland::WindowAttributesExtWayland;
        window_attributes.with_name("bloom", "bloom")
    };
    GraphicsContextParams {
        window_attributes,
        vsync,
        ..GraphicsContextParams::default()
    }
}

fn icon() -> Option<Icon> {
    let mut decoder = png::Decoder::new(Cursor::new(ICON));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let picture = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, picture.width, picture.height).ok()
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
    crate::console::complain(reason);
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
/// Each thread that opens the device calls this.
#[cfg(target_os = "linux")]
pub fn hush_alsa() {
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

#[cfg(not(target_os = "linux"))]
pub fn hush_alsa() {}
