//! Gives the archives and the browser game the licences of what they contain.

use crate::{
    shell::{Outcome, root, run},
    tools,
};
use std::{fs, path::Path};

pub const FILE: &str = "licences.txt";
/// Cargo's name for the target of the machine that it runs on.
pub const HOST: &str = "host-tuple";

/// Writes [`FILE`] in `folder`, for `packages` as they are built for `target`.
pub fn write(folder: &Path, target: &str, packages: &[&str]) -> Outcome {
    let mut gather = tools::build("bloom-licences")?;
    run(gather.arg(folder.join(FILE)).arg(target).args(packages))
}

/// Adds the licences to the packed `dist/web` and `dist/bloom.html`. The page never fetches them.
pub fn add_to_browser_game(target: &str, packages: &[&str]) -> Outcome {
    let (site, single_file) = (root().join("dist/web"), root().join("dist/bloom.html"));
    write(&site, target, packages)?;
    let failure = |error| format!("can't add the licences to dist/bloom.html: {error}");
    let licences = fs::read_to_string(site.join(FILE)).map_err(failure)?;
    let page = fs::read_to_string(&single_file).map_err(failure)?;
    let page = with_licences(&page, &licences).ok_or("dist/bloom.html has no </body>")?;
    fs::write(single_file, &page).map_err(failure)?;
    let megabytes = page.len() as f64 / 1e6;
    println!("dist/bloom.html with its licences: {megabytes:.2} MB");
    Ok(())
}

/// Returns the page with the licences at the end of its body, in an element that is never shown.
fn with_licences(page: &str, licences: &str) -> Option<String> {
    let (body, end) = page.split_at(page.rfind("</body>")?);
    let text = licences.replace('&', "&amp;").replace('<', "&lt;");
    Some(format!(
        "{body}<template id=\"licences\">\n{text}</template>{end}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_licence_can_end_the_element_that_holds_it() {
        let page = with_licences("<script>'</body>'</script></body>", "A & B </template>");
        let element = "<template id=\"licences\">\nA &amp; B &lt;/template></template>";
        assert_eq!(
            page.unwrap(),
            format!("<script>'</body>'</script>{element}</body>")
        );
    }
}
