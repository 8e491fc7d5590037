//! Waits out a virus scanner or an indexer, while which Windows won't replace or remove a file.

use std::{io, thread, time::Duration};

/// In milliseconds: half a second in all, since the game stands still meanwhile.
const PAUSES: [u64; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 256];
/// Windows's codes for "access denied", "sharing violation" and "lock violation".
const HELD_OPEN: [i32; 3] = [5, 32, 33];

/// Tries again briefly while another program has the file open.
pub(crate) fn patiently(attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let passing: &[i32] = if cfg!(windows) { &HELD_OPEN } else { &[] };
    retry(attempt, passing, thread::sleep)
}

/// Repeats an attempt after each pause, while it fails with one of the `passing` codes.
fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    passing: &[i32],
    mut pause: impl FnMut(Duration),
) -> io::Result<()> {
    let may_pass = |error: &io::Error| error.raw_os_error().is_some_and(|it| passing.contains(&it));
    for millis in PAUSES {
        match attempt() {
            Err(error) if may_pass(&error) => pause(Duration::from_millis(millis)),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The code that it ends with, if it fails, and the milliseconds that it has waited.
    fn after(failures: &[i32]) -> (Option<i32>, u128) {
        let (mut failures, mut waited) = (failures.iter(), Duration::ZERO);
        let attempt = || match failures.next() {
            Some(&code) => Err(io::Error::from_raw_os_error(code)),
            None => Ok(()),
        };
        let error = retry(attempt, &HELD_OPEN, |pause| waited += pause).err();
        (error.and_then(|it| it.raw_os_error()), waited.as_millis())
    }

    #[test]
    fn a_file_that_is_held_open_is_waited_for_briefly_and_no_other_failure_is() {
        assert_eq!(after(&[]), (None, 0));
        assert_eq!(after(&[32, 5, 33]), (None, 7));
        assert_eq!(after(&[32; 99]), (Some(32), 511));
        let disk_full = 112;
        assert_eq!(after(&[disk_full]), (Some(disk_full), 0));
    }
}
