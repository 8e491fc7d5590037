//! The browser game's files, with its page marked as having a server.

use crate::api::{self, ApiError};
use anyhow::{Context, Result, ensure};
use axum::{
    Router,
    http::{HeaderValue, StatusCode, header::CACHE_CONTROL},
    response::Html,
    routing::get,
};
use std::path::{Path, PathBuf};
use tower_http::{
    compression::CompressionLayer, services::ServeDir, set_header::SetResponseHeaderLayer,
};

/// The tag that the packer writes. It tells a page on a static host that there is no server.
const NO_SERVER: &str = r#"<meta name="bloom-server" content="" />"#;
const SERVER_HERE: &str = r#"<meta name="bloom-server" content="./" />"#;

/// The site's folder in the server's archive, beside the program.
const BUNDLED_SITE: &str = "web";
const NO_SITE: &str = "This server hosts online matches, but has no browser game to serve. \
    Take the folder `web` from a release's server archive, or build `dist/web` in a checkout \
    with `cargo xtask web --no-serve`. Then start the server with `--site FOLDER`.";

/// Serves the site in `folder`, or else the one beside the program. Without either, the log and
/// the front page say how to get one.
pub async fn router(folder: Option<PathBuf>) -> Result<Router> {
    let Some(folder) = folder.or_else(bundled_site) else {
        tracing::info!("{NO_SITE}");
        let advice = get((StatusCode::NOT_FOUND, NO_SITE));
        return Ok(Router::new().route("/", advice).fallback(api::no_route));
    };
    page(&folder).await?;
    let files = ServeDir::new(&folder)
        .precompressed_br()
        .precompressed_gzip();
    // Read each time, so that a new build of the site needs no restart.
    let index = get(async move || {
        page(&folder).await.map(Html).map_err(|error| {
            tracing::error!("{error:#}");
            ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "the site is missing")
        })
    });
    let index = index.layer(CompressionLayer::new());
    let no_cache = HeaderValue::from_static("no-cache");
    Ok(Router::new()
        .route("/", index.clone())
        .route("/index.html", index)
        .fallback_service(files)
        .layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, no_cache)))
}

/// Returns the site beside the program's own file, to which a link may have led.
fn bundled_site() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?.canonicalize().ok()?;
    Some(program.with_file_name(BUNDLED_SITE)).filter(|site| site.join("index.html").is_file())
}

/// Reads `index.html`, and marks it as having a server.
async fn page(folder: &Path) -> Result<String> {
    let path = folder.join("index.html");
    let page = tokio::fs::read_to_string(&path).await;
    let page = page.with_context(|| format!("can't read the site's {}", path.display()))?;
    ensure!(
        page.contains(NO_SERVER),
        "{} is no page of the game that can play online: build it with `cargo xtask web --no-serve`",
        path.display()
    );
    Ok(page.replacen(NO_SERVER, SERVER_HERE, 1))
}
