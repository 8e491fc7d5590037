//! Reads typed or piped lines, whatever bytes they hold.

use std::io::{self, BufRead, Read};

const MAX_BYTES: usize = 1_000_000;

/// Reads a trimmed line, or the reason that it is unusable. Returns `None` at the end of input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    if input.take(MAX_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == MAX_BYTES && bytes.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("the line is longer than 1 MB".to_owned())));
    }
    let line = String::from_utf8_lossy(&bytes);
    let line = line.trim_start_matches('\u{feff}').trim();
    Ok(Some(Ok(line.to_owned())))
}
