//! The limits on clients, and the pace of frames.

use std::time::Duration;

/// The most open connections that have shown the token. A further one is answered 503.
pub const MAX_CONNECTIONS: usize = 16;
/// The most open connections that have yet to show the token. A further one closes the oldest.
pub const MAX_UNAUTHENTICATED: usize = 64;
/// The most bytes in the head of a request.
pub const MAX_REQUEST_BYTES: usize = 8 * 1024;
/// The most headers in a request.
pub const MAX_HEADERS: usize = 64;
/// How long the head of a request may take to arrive.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
/// The most bytes in a message from the page.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
/// The most pixels along a side of the viewport.
pub const MAX_SIDE: u32 = 4096;
/// The most pixels in the viewport.
pub const MAX_PIXELS: u32 = 1 << 22;
/// The least and the most physical pixels to a logical one.
pub const SCALE_RANGE: [f32; 2] = [0.25, 4.0];
/// The most frames that have been sent and not yet shown.
pub const MAX_FRAMES_IN_FLIGHT: usize = 2;
/// How long the next frame waits for the last to be shown, since it would go stale in a queue.
pub const SHOWN_TIMEOUT: Duration = Duration::from_millis(40);
/// The least time from one frame to the next.
pub const MIN_FRAME_INTERVAL: Duration = Duration::from_millis(33);
/// How often the server asks whether the page is still there.
pub const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(5);
/// How long either end waits for a message before it closes the connection.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(20);
/// The most languages that a page may ask for.
pub const MAX_LANGUAGES: usize = 16;
