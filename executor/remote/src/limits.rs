//! What a client may ask of the server.

use std::time::Duration;

/// Connections open at once that have shown the token. A further one is answered 503.
pub const CONNECTIONS: usize = 16;
/// Connections open at once that haven't. For a further one, the oldest is closed.
pub const STRANGERS: usize = 64;
/// Bytes in the head of a request.
pub const REQUEST_BYTES: usize = 8 * 1024;
/// The time that the head of a request has to arrive in.
pub const REQUEST_TIME: Duration = Duration::from_secs(5);
/// Bytes in a message from the page.
pub const MESSAGE_BYTES: usize = 64 * 1024;
/// Pixels along a side of the viewport.
pub const SIDE: u32 = 4096;
/// Pixels in the viewport.
pub const PIXELS: u32 = 1 << 22;
/// The least and the most physical pixels to a logical one.
pub const SCALES: [f32; 2] = [0.25, 4.0];
/// Frames on their way that the page has not yet shown.
pub const FRAMES_IN_FLIGHT: usize = 2;
/// How long the next frame waits for the last to be shown. Drawn sooner, it would only be staler.
pub const REPORT_TIME: Duration = Duration::from_millis(40);
/// The least time from one frame to the next.
pub const FRAME_TIME: Duration = Duration::from_millis(33);
/// After this long with nothing to send, the server asks whether the page is still there.
pub const HEARTBEAT: Duration = Duration::from_secs(5);
/// After this long without a word, either end gives the connection up.
pub const SILENCE: Duration = Duration::from_secs(20);
/// How many languages a page may ask for.
pub const LANGUAGES: usize = 16;
