//! Where the game's last words go. On Windows it has no console of its own, lest one open beside it.

/// Prints to the terminal that started the game, if one did. Elsewhere that needs no asking.
pub fn attach() {
    #[cfg(windows)]
    {
        const PARENT_PROCESS: u32 = u32::MAX;
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        AttachConsole(PARENT_PROCESS);
    }
}

/// Says why the game ends, in a box if nobody would see it otherwise.
pub fn complain(reason: &str) {
    eprintln!("bloom: {reason}");
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Bloom")
            .set_description(reason)
            .show();
    }
}
