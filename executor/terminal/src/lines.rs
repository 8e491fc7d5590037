//! Reads typed or piped lines, whatever bytes they hold.

use std::io::{self, BufRead, Read};

const LONGEST: usize = 1_000_000;

/// The next line without the space around it, or why it is unusable; none at the end of input.
pub fn next(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == LONGEST && bytes.last() != Some(&b'\n') {
        input.skip_until(b'\n')?;
        return Ok(Some(Err("the line is longer than 1 MB".to_owned())));
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Some(Ok(line
        .trim_start_matches('\u{feff}')
        .trim()
        .to_owned())))
}
