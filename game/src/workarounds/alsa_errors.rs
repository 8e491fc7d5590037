//! Silences ALSA, which prints a page of errors when the engine opens a sound card that isn't there.
//!
//! It is needless once the engine can be told not to open a device, or sets a handler itself.
//!
//! On a machine with no sound card, every test in `tests/window` that expects no errors watches it.

/// Discards ALSA's error messages on this thread. Each thread that opens the device calls this.
pub fn silence() {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_char, c_int, c_void};
        type Text = *const c_char;
        type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
        unsafe extern "C" {
            fn snd_lib_error_set_local(handler: Handler) -> Option<Handler>;
        }
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}
        // SAFETY: the engine links ALSA, and `ignore` has its handler's signature and reads nothing.
        unsafe { snd_lib_error_set_local(ignore) };
    }
}
