//! The command line.

use bloom_content::{board::BoardFile, diagnostic::Diagnostic, schema::Schema};
use bloom_content::{site::server_address, theme::Theme, tier::TierFile};
use bloom_matches::{launch::Launch, record::Record};
use std::{
    net::{Ipv4Addr, SocketAddr},
    ops::RangeInclusive,
    path::PathBuf,
};

/// The lengths that a side of the window may have, in logical pixels.
pub const SIDE_RANGE: RangeInclusive<u32> = 200..=8192;

/// Bloom and Blocky Blocks. With no flags, it opens the menu.
#[derive(Debug, clap::Parser)]
#[command(name = "bloom", version)]
pub struct Arguments {
    /// Start a match on this board: an id or a .board file [default: classic]
    #[arg(long)]
    board: Option<String>,
    /// Start a match with this player as amber: human, a tier's id or a .tier file [default: human]
    #[arg(long, value_name = "PLAYER")]
    amber: Option<String>,
    /// Start a match with this player as azure [default: calm]
    #[arg(long, value_name = "PLAYER")]
    azure: Option<String>,
    /// Start a match in which the second player may take amber after the first move
    #[arg(long)]
    swap: bool,
    /// Start a Bloom match with an even number added to azure's count, or to amber's if negative
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    head_start: Option<i32>,
    /// Start a match with these moves played, as in e2,e8 or e2,swap,e8
    #[arg(long, value_name = "CELLS", value_delimiter = ',')]
    moves: Vec<String>,
    /// Open a match's record, at the furthest point that is kept of it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "amber", "azure", "swap", "head_start", "moves"])]
    open: Option<PathBuf>,
    /// Open a designer's lesson or puzzle from the data folder, by its id
    #[arg(long, value_name = "ID", conflicts_with_all = ["board", "amber", "azure", "swap", "head_start", "moves", "open", "bench"])]
    puzzle: Option<String>,
    /// Open a campaign by its id, or one of its stages as CAMPAIGN.STAGE
    #[arg(long, value_name = "ID", conflicts_with_all = ["board", "amber", "azure", "swap", "head_start", "moves", "open", "puzzle", "link", "bench"])]
    campaign: Option<String>,
    /// Open a link to a match, such as an invite to play online
    #[arg(long, value_name = "URL", conflicts_with_all = ["board", "amber", "azure", "swap", "head_start", "moves", "open", "puzzle", "bench"])]
    pub link: Option<String>,
    /// Add a pack or a design, as if it were dropped on the window
    #[arg(long, value_name = "FILE", conflicts_with_all = ["bench", "serve"])]
    pub add: Option<PathBuf>,
    /// Make online matches on this bloom-server [default: the one that the data names]
    #[arg(long, value_name = "URL", value_parser = server_address)]
    pub server: Option<String>,
    /// A theme's id or a .theme file [default: the one in the settings]
    #[arg(long)]
    pub theme: Option<String>,
    /// Make the computer's moves repeatable [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The window's size in logical pixels [default: the one it was last given, or 900x700]
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = parse_size)]
    pub size: Option<(u32, u32)>,
    /// Lay a folder's files over the built-in ones
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Rewrite the match's record here after every move
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Time the frames of a fixed match, then those of the engine's own pipeline
    #[arg(long, conflicts_with_all = ["board", "amber", "azure", "swap", "head_start", "moves", "open", "seed", "record"])]
    pub bench: bool,
    /// Draw the game here and play it in a browser: a port, or an IP address and a port; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "127.0.0.1:8080", value_parser = parse_address, conflicts_with_all = ["bench", "size"])]
    pub serve: Option<SocketAddr>,
    /// The editor's Play button passes this, and the engine reads it
    #[arg(short, long, hide = true)]
    override_scene: Option<String>,
}

impl Arguments {
    /// Takes the data folder and the design files that the flags name, and checks that they can be
    /// read. A flag that named a file then holds the file's id.
    pub fn take_sources(&mut self) -> Result<Vec<PathBuf>, Diagnostic> {
        if let Some(folder) = &self.data {
            bloom_disk::read_folder(folder)?;
        }
        let mut sources = Vec::from_iter(self.data.take());
        let flags = [
            (&mut self.board, BoardFile::EXTENSION),
            (&mut self.amber, TierFile::EXTENSION),
            (&mut self.azure, TierFile::EXTENSION),
            (&mut self.theme, Theme::EXTENSION),
        ];
        for (flag, extension) in flags {
            if let Some(name) = flag
                .as_mut()
                .filter(|name| name.to_lowercase().ends_with(&format!(".{extension}")))
            {
                let id = crate::user_data::read_design(name.as_ref())?.id();
                sources.push(std::mem::replace(name, id).into());
            }
        }
        Ok(sources)
    }

    /// Returns what the flags ask the game to start with.
    pub fn launch(&self) -> Result<Launch, Diagnostic> {
        let file = self.open.as_deref().map(bloom_disk::read_file);
        let record = (file.transpose()?).map(|file| Record::read(&file.origin, &file.bytes));
        Ok(Launch {
            board: self.board.clone(),
            amber: self.amber.clone(),
            azure: self.azure.clone(),
            theme: self.theme.clone(),
            seed: self.seed,
            moves: self.moves.clone(),
            record: record.transpose()?,
            has_swap_rule: self.swap,
            head_start: self.head_start,
            puzzle: self.puzzle.clone(),
            campaign: self.campaign.clone(),
            ..Launch::default()
        })
    }
}

/// Parses a window size such as `900x700`.
pub fn parse_size(text: &str) -> Result<(u32, u32), String> {
    let side = |side: &str| (side.trim().parse().ok()).filter(|side| SIDE_RANGE.contains(side));
    let (min, max) = SIDE_RANGE.into_inner();
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| format!("write it as 900x700, each side from {min} to {max}"))
}

/// Parses an address to listen on. A port alone is on loopback, out of reach of other machines.
fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let port = text.strip_prefix("localhost:").or(text.strip_prefix(':'));
    let on_loopback = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    text.parse()
        .or(port.unwrap_or(text).parse().map(on_loopback))
        .map_err(|_| "write it as 8080, 127.0.0.1:8080 or [::1]:8080".into())
}
