//! The command line.

use crate::push::{parse_contact, parse_origin};
use clap::{CommandFactory, Parser, error::ErrorKind};
use std::{
    net::{Ipv4Addr, SocketAddr},
    num::{NonZeroU8, NonZeroU32},
    path::PathBuf,
    time::Duration,
};
use url::Origin;

const SECONDS_A_DAY: f64 = 86_400.0;

/// Hosts online matches of Bloom and Blocky Blocks. It prints its URL, and logs to standard error.
#[derive(Parser)]
#[command(name = "bloom-server", version)]
pub struct Arguments {
    /// A port, or an IP address and a port; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8000", value_parser = parse_address)]
    pub listen: SocketAddr,
    /// A SQLite file, which is made if it is missing, or a postgres:// URL
    #[arg(long, value_name = "FILE_OR_URL", default_value = "bloom.sqlite")]
    #[arg(env = "BLOOM_DATABASE", hide_env_values = true)]
    pub database: String,
    /// Serve the browser game from this folder [default: `web` beside the program, if it is there]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Take a player's address from the last entry of X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// Behind N proxies in a row, take it from the Nth entry from the end
    #[arg(long, value_name = "N")]
    proxies: Option<NonZeroU8>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value = "10000")]
    pub connections: NonZeroU32,
    /// The most of them from one address
    #[arg(long, value_name = "N", default_value = "256")]
    pub connections_per_address: NonZeroU32,
    /// The most matches that one address makes in an hour
    #[arg(long, value_name = "N", default_value = "100")]
    pub matches_per_hour: NonZeroU32,
    /// The most new players from one address in an hour, and the most push subscriptions
    #[arg(long, value_name = "N", default_value = "1000")]
    pub players_per_hour: NonZeroU32,
    /// The most times that one address offers a link to a device, or unlinks, in an hour
    #[arg(long, value_name = "N", default_value = "100")]
    pub links_per_hour: NonZeroU32,
    /// Where a push service can reach you: a mailto: or https:// URL
    #[arg(long, value_name = "URL", value_parser = parse_contact)]
    #[arg(default_value = "mailto:bloom-server@example.org")]
    pub push_contact: String,
    /// Send notifications to this service too, beside the browsers' own; may be repeated
    #[arg(long, value_name = "URL_ORIGIN", value_parser = parse_origin)]
    pub push_service: Vec<Origin>,
    /// Delete a match this long after its last change
    #[arg(long, value_name = "DAYS", default_value = "30", value_parser = parse_days)]
    pub keep_days: Duration,
}

impl Arguments {
    /// Parses the command line, and exits at a bad argument. The database is checked here, since
    /// clap would quote a URL's password.
    pub fn read() -> Self {
        let arguments = Self::parse();
        let scheme = arguments.database.split_once("://").map(|url| url.0);
        if !matches!(scheme, None | Some("postgres" | "postgresql" | "sqlite")) {
            let message = "--database takes a file, or a URL that starts with postgres://";
            let error = Self::command().error(ErrorKind::InvalidValue, message);
            error.exit();
        }
        arguments
    }

    /// How many proxies each request comes through.
    pub fn proxies(&self) -> usize {
        let stated = self.proxies.map(|count| count.get().into());
        stated.unwrap_or(self.behind_proxy.into())
    }
}

/// Parses `--listen`. A port alone listens on the loopback address.
fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.trim_start_matches("localhost").trim_start_matches(':');
    let on_loopback = port.parse().map(|port| (Ipv4Addr::LOCALHOST, port).into());
    on_loopback
        .or(text.parse())
        .map_err(|_| "write it as 8000, 127.0.0.1:8000 or [::]:8000")
}

fn parse_days(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(days @ 1e-5..=36_500.0) => Ok(Duration::from_secs_f64(days * SECONDS_A_DAY)),
        _ => Err("write a number of days above 0 and up to 36500, such as 30 or 0.5"),
    }
}
