//! The game's side of remote play: one player at a time, and frames as fast as they are shown.

use crate::{
    News, ToPage, limits,
    listener::Listener,
    page::SharedWords,
    protocol::Heard,
    socket::{Inbox, Incoming, Outbox, Outgoing},
    tones::Tones,
};
use bloom_content::{Words, theme::Sound};
use bloom_session::{Clip, Cue, Frame, Intent, Sounding};
use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

/// Messages that may wait for the game's thread, and so the most that it takes in one turn.
const INBOX: usize = 256;

/// Why there is no server.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Something else listens there.
    #[error(
        "can't listen on {0}, because another program does. Name another port, or 0 for a free one"
    )]
    Taken(SocketAddr),
    /// The system refused for another reason.
    #[error("can't listen on {0}: {1}")]
    Refused(SocketAddr, io::Error),
}

/// Serves the page and its socket until the process ends.
pub struct Server {
    address: SocketAddr,
    token: String,
    words: SharedWords,
    inbox: Receiver<(u64, Incoming)>,
    player: Option<Player>,
}

struct Player {
    id: u64,
    outbox: Outbox,
    tones: Tones,
    /// Whether the page has said how large it is.
    is_sized: bool,
    can_fill_screen: bool,
    frames_in_flight: usize,
    /// When the last frame was begun, and when it was sent.
    last_frame: Option<[Instant; 2]>,
}

impl Server {
    /// Listens, and calls `wake` from another thread whenever there may be news or room for a frame.
    pub fn start(
        address: SocketAddr,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Result<Self, StartError> {
        Self::listen(address, Arc::new(wake)).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::Taken(address),
            _ => StartError::Refused(address, error),
        })
    }

    fn listen(address: SocketAddr, wake: Arc<dyn Fn() + Send + Sync>) -> io::Result<Self> {
        let port = TcpListener::bind(address)?;
        let (letters, inbox) = mpsc::sync_channel(INBOX);
        let words = SharedWords::default();
        let listener = Listener::new(Inbox { letters, wake }, words.clone())?;
        let server = Self {
            address: port.local_addr()?,
            token: listener.token.clone(),
            words,
            inbox,
            player: None,
        };
        thread::Builder::new().spawn(move || listener.run(&port))?;
        Ok(server)
    }

    /// The page, as a browser on this machine reaches it.
    pub fn url(&self) -> String {
        let host = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            host => host,
        };
        let address = SocketAddr::new(host, self.address.port());
        format!("http://{address}/?token={}", self.token)
    }

    /// Serves later visitors in these words, in place of the built-in ones. It is cheap to call.
    pub fn set_words(&self, words: &Words) {
        self.words.set(words.clone());
    }

    /// Whether the player's browser has full screen, as of the last [`Self::take_news`]. That is
    /// assumed until a page says otherwise.
    pub fn can_fill_screen(&self) -> bool {
        self.player
            .as_ref()
            .is_none_or(|player| player.can_fill_screen)
    }

    /// What has happened since the last call. Without a player, the game is out of view.
    pub fn take_news(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        let out_of_view = || News::Intent(Intent::Visible(false));
        for (id, incoming) in self.inbox.try_iter().take(INBOX) {
            let is_outdated = self.player.as_ref().is_some_and(|player| player.id > id);
            match (
                incoming,
                self.player.as_mut().filter(|player| player.id == id),
            ) {
                // Each connection has a thread of its own, so an older one may report later.
                (Incoming::Joined(outbox), _) if is_outdated => outbox.close_as_replaced(),
                (Incoming::Joined(outbox), _) => {
                    if let Some(older) = self.player.replace(Player::new(id, outbox)) {
                        older.outbox.close_as_replaced();
                    }
                    news.push(out_of_view());
                }
                (Incoming::Heard(Heard::News(heard)), Some(player)) => {
                    player.is_sized |= matches!(heard, News::Intent(Intent::Resize(_)));
                    news.push(heard);
                }
                (Incoming::Heard(Heard::Shown), Some(player)) => {
                    player.frames_in_flight = player.frames_in_flight.saturating_sub(1);
                }
                (Incoming::Heard(Heard::CanFillScreen(can)), Some(player)) => {
                    player.can_fill_screen = can;
                }
                (Incoming::Left, Some(_)) => {
                    self.player = None;
                    news.push(out_of_view());
                }
                _ => {}
            }
        }
        news
    }

    /// How long until the player can take a frame. Nothing, while that depends on the page.
    pub fn next_frame(&self) -> Option<Duration> {
        let player = self.player.as_ref()?;
        let [since_begun, since_sent] = player
            .last_frame
            .map_or([Duration::MAX; 2], |times| times.map(|time| time.elapsed()));
        let for_report = match player.frames_in_flight {
            0 => Duration::ZERO,
            _ => limits::REPORT_TIME.saturating_sub(since_sent),
        };
        (player.is_sized && player.frames_in_flight < limits::FRAMES_IN_FLIGHT)
            .then(|| for_report.max(limits::FRAME_TIME.saturating_sub(since_begun)))
    }

    /// Sends what has changed in a frame that was begun at `begun`, and says whether there was room.
    pub fn show(&mut self, frame: Frame, begun: Instant) -> bool {
        let has_room = self.next_frame().is_some();
        let Some(player) = self.player.as_mut().filter(|_| has_room) else {
            return false;
        };
        let is_sent = player.outbox.send(Outgoing::Frame(frame));
        player.frames_in_flight += usize::from(is_sent);
        player.last_frame = Some([begun, Instant::now()]);
        is_sent
    }

    /// Has the page play a cue in a theme's tones.
    pub fn play(&mut self, cue: Cue, sound: &Sound) {
        let clip = Clip::synthesized(cue.voice, sound);
        if self.teach(&clip) {
            self.tell(ToPage::Sound {
                voice: clip.name,
                pitch: cue.pitch,
                volume: sound.volume,
            });
        }
    }

    /// Has the page start or stop a sound.
    pub fn relay(&mut self, sounding: Sounding) {
        match sounding {
            Sounding::Play {
                channel,
                clip,
                pitch,
                gain,
                is_looped,
            } if self.teach(&clip) => self.tell(ToPage::Start {
                voice: clip.name,
                pitch,
                volume: gain,
                channel,
                looped: is_looped,
            }),
            Sounding::Stop(channel) => self.tell(ToPage::Stop { channel }),
            _ => {}
        }
    }

    fn teach(&mut self, clip: &Clip) -> bool {
        self.player
            .as_mut()
            .is_some_and(|Player { tones, outbox, .. }| {
                tones.teach(clip, |words| outbox.send(Outgoing::Words(words)))
            })
    }

    /// Tells the page, if there is one and it is keeping up.
    pub fn tell(&self, words: ToPage) {
        if let Some(player) = &self.player {
            player.outbox.send(Outgoing::Words(words));
        }
    }
}

impl Player {
    fn new(id: u64, outbox: Outbox) -> Self {
        Self {
            id,
            outbox,
            tones: Tones::default(),
            is_sized: false,
            can_fill_screen: true,
            frames_in_flight: 0,
            last_frame: None,
        }
    }
}
