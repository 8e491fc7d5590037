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

pub async fn router(folder: Option<PathBuf>) -> Result<Router> {
    let Some(folder) = folder else {
        return Ok(Router::new().fallback(api::no_route));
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
