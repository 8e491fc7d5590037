//! Retries while a virus scanner or an indexer has a file open, which stops Windows from replacing
//! or removing it.

use std::{io, thread, time::Duration};

/// The pauses between attempts. They add up to only half a second, since the game stands still
/// meanwhile.
const PAUSE_MILLIS: [u64; 9] = [1, 2, 4, 8, 16, 32, 64, 128, 256];
/// Windows's codes for "access denied", "sharing violation" and "lock violation".
const HELD_OPEN: [i32; 3] = [5, 32, 33];

/// Tries again briefly while another program has the file open.
pub(crate) fn with_retries(attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let transient: &[i32] = if cfg!(windows) { &HELD_OPEN } else { &[] };
    retry(attempt, transient, thread::sleep)
}

/// Repeats an attempt after each pause, while it fails with one of the `transient` codes.
fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    transient: &[i32],
    mut pause: impl FnMut(Duration),
) -> io::Result<()> {
    let is_transient = |error: &io::Error| transient.contains(&error.raw_os_error().unwrap_or(0));
    for millis in PAUSE_MILLIS {
        match attempt() {
            Err(error) if is_transient(&error) => pause(Duration::from_millis(millis)),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Retries through `failures`. Returns the final error's code, if any, and the milliseconds
    /// waited.
    fn retry_after(failures: &[i32]) -> (Option<i32>, u128) {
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
        assert_eq!(retry_after(&[]), (None, 0));
        assert_eq!(retry_after(&[32, 5, 33]), (None, 7));
        assert_eq!(retry_after(&[32; 99]), (Some(32), 511));
        let disk_full = 112;
        assert_eq!(retry_after(&[disk_full]), (Some(disk_full), 0));
    }
}
