//! Shows fatal errors. On Windows the game has no console, so that none opens beside its window.

/// Attaches to the terminal that started the game, if one did. Only Windows needs this.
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

/// Prints why the game must end, and shows it in a message box if there is no terminal.
pub fn show_error(reason: &str) {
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

/// Shows an error, and ends the process with exit code 1.
pub fn exit_with_error(reason: &str) -> ! {
    show_error(reason);
    std::process::exit(1)
}
