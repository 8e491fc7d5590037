//! Opens the window, or says in a sentence why it can't.

use crate::console::exit_with_error;
use bloom_game::workarounds::alsa_errors;
use fyrox::{
    core::log::Log,
    dpi::LogicalSize,
    engine::GraphicsContextParams,
    event_loop::{EventLoop, EventLoopBuilder, EventLoopProxy},
    window::{Icon, WindowAttributes},
};
use std::{
    io::Cursor,
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

/// The environment variable that turns on the engine's log.
const LOG_VARIABLE: &str = "BLOOM_LOG";

/// The window's icon, as a PNG.
pub const ICON: &[u8] = include_bytes!("../../executor-wasm/page/icons/icon-192.png");

/// Whether the engine has opened its window, so that a panic is no longer the driver's fault.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Makes the event loop, or fails with a sentence for the terminal.
pub fn event_loop(is_serving: bool) -> Result<EventLoop<()>, String> {
    Log::enable_writing_to_stdout(std::env::var_os(LOG_VARIABLE).is_some());
    explain_failure_to_open();
    alsa_errors::silence();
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

/// Returns a function with which another thread wakes the event loop.
pub fn waker(event_loop: &EventLoopProxy<()>) -> impl Fn() + Send + Sync + use<> {
    let event_loop = event_loop.clone();
    // Sending fails only while the game is closing.
    move || event_loop.send_event(()).unwrap_or_default()
}

/// Uses X11 if there is one, since Wayland can't hide a window or draw one that is out of view.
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

/// Describes a window of a size in logical pixels.
pub fn graphics((width, height): (u32, u32), vsync: bool) -> GraphicsContextParams {
    let window_attributes = WindowAttributes::default()
        .with_title("Bloom")
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::new(width, height));
    // A desktop finds the launcher and its icon by this X11 class or Wayland app id.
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

/// Describes a window that only holds the OpenGL context. It is hidden on Linux alone, since
/// other systems never redraw a hidden window.
pub fn graphics_for_serving() -> GraphicsContextParams {
    let mut graphics = graphics((280, 1), false);
    let window = &mut graphics.window_attributes;
    window.title = "Bloom is serving".into();
    window.visible = !cfg!(target_os = "linux");
    graphics
}

/// Stops blaming panics on the graphics driver.
pub fn mark_open() {
    IS_OPEN.store(true, Ordering::Relaxed);
}

/// Turns a panic into a sentence. Fyrox and winit panic if OpenGL or a system library is missing.
fn explain_failure_to_open() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IS_OPEN.load(Ordering::Relaxed) || std::env::var_os(LOG_VARIABLE).is_some() {
            return default_hook(panic);
        }
        let cause = panic.payload_as_str().unwrap_or_default();
        if let Some(library) = cause.split_whitespace().find(|word| word.contains(".so")) {
            exit_with_error(&format!(
                "can't open a window, because the library {library} is missing."
            ));
        }
        exit_with_error(&format!(
            "can't open a window with OpenGL 3.3 or OpenGL ES 3: is a graphics driver installed? {LOG_VARIABLE}=1 shows the details."
        ));
    }));
}
