//! `bloom --serve`: the desktop's thinker and files, with a page in place of the window.

use crate::desktop::{self, Desktop};
use bloom_content::{DataFile, MatchStore, Pack, Record, is_archive, without_packs};
use bloom_game::{Platform, ScreenReader, Viewer};
use bloom_remote::{News, Server, StartError, ToPage};
use bloom_session::{Frame, Intent, Output, Reading, Session, Sounding};
use fyrox::event_loop::EventLoopProxy;
use std::{
    net::SocketAddr,
    time::{Duration, Instant},
};

pub struct Remote {
    desktop: Desktop,
    server: Server,
    /// Printed once the game has loaded, so that the address works as soon as it is seen.
    url: Option<String>,
    intents: Vec<Intent>,
    frame_begun: Instant,
    /// What the page has been told of its pointer, of full screen and of the language.
    told: Vec<ToPage>,
}

impl Remote {
    pub fn start(
        address: SocketAddr,
        desktop: Desktop,
        event_loop: &EventLoopProxy<()>,
    ) -> Result<Self, StartError> {
        let server = Server::start(address, desktop::waker(event_loop))?;
        if !address.ip().is_loopback() {
            eprintln!(
                "bloom: warning: other machines can reach {address}, and nothing is encrypted. \
                 Whoever learns the token can play, and change the saved match and the settings."
            );
        }
        Ok(Self {
            desktop,
            url: Some(server.url()),
            server,
            // Nobody is there yet, so a match waits.
            intents: vec![Intent::Visible(false)],
            frame_begun: Instant::now(),
            told: Vec::new(),
        })
    }
}

/// Opens what a page has sent, but for packs, alone or in an export.
fn import(name: &str, text: &str, session: &mut Session) {
    let allowed = without_packs(text);
    let bytes = text.as_bytes();
    let is_pack = !name.is_empty() && Pack::is_meant(name, bytes) && !is_archive(bytes);
    // The page gives what is pasted no name.
    if name.is_empty() {
        session.paste(&allowed);
    } else if !is_pack {
        session.import(name, allowed.as_bytes());
    }
    if is_pack || allowed != text {
        session.report(session.words().say("pack-not-remotely"));
    }
}

impl Platform for Remote {
    fn now(&mut self) -> f64 {
        if let Some(url) = self.url.take() {
            println!("Open this address to play. Ctrl-C ends the game.\n{url}");
        }
        self.desktop.now()
    }

    fn carry_out(&mut self, output: Output, session: &mut Session) {
        let copy = |what: &str, text| ToPage::Copy {
            what: what.into(),
            text,
        };
        self.server.tell(match output {
            // The page's own address holds the token, so it is no part of a link.
            Output::CopyLink(fragment) | Output::SendLink { fragment, .. } => {
                copy("Link", session.url(&fragment))
            }
            Output::ExportAll(text) => ToPage::Save {
                name: format!("{}.{}", desktop::EXPORT_STEM, MatchStore::ARCHIVE_EXTENSION),
                text,
            },
            Output::CopyText(text) => copy("Record", text),
            Output::ShareResult(text) => copy("Result", text),
            Output::ExportWhole(whole) => ToPage::Save {
                name: format!("{}.{}", whole.record.id, Record::EXTENSION),
                text: whole.to_string(),
            },
            Output::Paste => ToPage::Paste,
            Output::Open => ToPage::Open,
            _ => return self.desktop.carry_out(output, session),
        });
    }

    fn poll(&mut self, session: &mut Session) {
        self.desktop.poll(session);
        for news in self.server.take_news() {
            match news {
                News::Intent(intent) => {
                    // The next page to come into view may be a new one.
                    if matches!(intent, Intent::Visible(false)) {
                        self.told.clear();
                    }
                    self.intents.push(intent);
                }
                News::Import(name, text) => import(&name, &text, session),
                News::Tip(text) => session.tip(&text),
            }
        }
        self.server.set_words(session.words());
        session.handle(Intent::CanFillScreen(self.server.can_fill_screen()));
    }

    fn changed_files(&mut self) -> Option<Vec<DataFile>> {
        self.desktop.changed_files()
    }

    fn set_trial(&mut self, is_on: bool) {
        self.desktop.set_trial(is_on);
    }

    fn frame(&mut self, session: &mut Session) -> f32 {
        self.frame_begun = Instant::now();
        // The ambient motion isn't worth its bytes.
        session.rest_soon();
        let state = vec![
            ToPage::Hand {
                on: session.panel().is_on_button(),
            },
            ToPage::FullScreen {
                on: session.wants_full_screen(),
            },
            ToPage::Language {
                tag: session.words().language().to_owned(),
            },
        ];
        for news in state.iter().filter(|each| !self.told.contains(each)) {
            self.server.tell(news.clone());
        }
        self.told = state;
        1.0
    }

    fn fail(&mut self, reason: &str) {
        self.desktop.fail(reason);
    }

    fn viewer(&mut self) -> Option<&mut dyn Viewer> {
        Some(self)
    }

    fn screen_reader(&mut self) -> Option<&mut dyn ScreenReader> {
        Some(self)
    }
}

impl ScreenReader for Remote {
    fn present(&mut self, reading: Reading) {
        self.server.tell(ToPage::Reading { reading });
    }

    fn announce(&mut self, text: &str) {
        let text = text.to_owned();
        self.server.tell(ToPage::Announce { text });
    }
}

impl Viewer for Remote {
    fn take_intents(&mut self) -> Vec<Intent> {
        std::mem::take(&mut self.intents)
    }

    fn next_frame(&self) -> Option<Duration> {
        self.server.next_frame()
    }

    fn show(&mut self, frame: Frame) -> bool {
        self.server.show(frame, self.frame_begun)
    }

    fn hear(&mut self, sounding: Sounding) {
        self.server.relay(sounding);
    }
}
