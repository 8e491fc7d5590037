//! What comes in: by a command line, a link, a record, an export or a pack.

use super::Session;
use crate::{
    Launch, LaunchError, Output,
    link::{self, Link},
    notices::Topic,
    screens::{Connecting, Matches, PackScreen, Playing, Transition, exercises},
};
use bloom_content::{
    Library, MAX_FILE_BYTES, Match, MatchRecord, Message, Pack, Profile, is_archive, printable,
    without_invisibles,
};

/// Why some bytes can't be opened.
enum Unopened {
    /// They are no text, as a photo isn't.
    Binary,
    /// The line that is at fault, or 0 for all of them, and the cause.
    Faulty(usize, Message),
}

fn starts_as_a_record(text: &str) -> bool {
    let start = text
        .trim_start()
        .as_bytes()
        .get(..MatchRecord::HEADING.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(MatchRecord::HEADING.as_bytes()))
}

impl Session {
    /// Starts exactly what a command line names, but for a record, which opens the match that it
    /// is a stage of. On an error, nothing changes.
    pub fn launch(&mut self, launch: &Launch) -> Result<(), LaunchError> {
        let library = &self.context.library;
        let theme = launch.theme.as_deref().map(|id| library.theme(id));
        let theme = theme.transpose()?.map(|theme| theme.id.clone());
        let named = launch.to_match(library, launch.seed.unwrap_or(self.context.seed))?;
        let exercise = launch.to_exercise(library)?;
        self.take_up(theme, launch.seed, named.is_some());
        let opened =
            exercise.and_then(|(set, at)| exercises::open(&set, Some(at), &mut self.context));
        if opened.is_some() {
            self.go(Transition::Reset(opened));
        }
        match named {
            Some(named) if launch.record.is_some() => self.open_arrival(named),
            Some(named) => {
                let named = self.context.store.find_twin(&named).unwrap_or(named);
                self.open(named, false);
            }
            None => {}
        }
        self.context.wake();
        self.settle();
        Ok(())
    }

    /// Follows a URL's fragment. A bad one gives a message and the menu.
    pub fn follow_link(&mut self, fragment: &str) {
        self.follow(fragment, false);
    }

    /// Goes back to an [`crate::Address`] of this player's own, as a reload or a browser's history does.
    pub fn follow_address(&mut self, fragment: &str) {
        if !link::is_in(fragment) {
            self.go(Transition::HOME);
        }
        self.follow(fragment, true);
    }

    /// The fragment that leads back to the open puzzle or lesson, in the theme that a link chose.
    pub(super) fn exercise_link(&self) -> Option<String> {
        let link = self.stack.exercise()?.fragment();
        Some(match &self.context.preferences.theme_for_now {
            Some(theme) => link::with_theme(&link, theme),
            None => link,
        })
    }

    fn follow(&mut self, fragment: &str, is_own: bool) {
        if let Err(cause) = self.open_link(fragment, is_own) {
            self.go(Transition::HOME);
            self.refuse([Message::new("link-refused"), cause]);
        }
        self.context.wake();
        self.settle();
    }

    /// Opens a record, a link, an export or a pack that has been pasted, opened or dropped. `origin` is
    /// what a message calls it.
    pub fn import(&mut self, origin: &str, bytes: &[u8]) {
        if Pack::is_meant(origin, bytes) && !is_archive(bytes) {
            return self.open_pack(origin, bytes);
        }
        let about_it = |id| Message::new(id).with("file", printable(origin));
        self.open_bytes(bytes, about_it("file-foreign"), |line| match line {
            0 | 1 => about_it("file-refused"),
            _ => about_it("file-refused-at").with("line", line),
        });
    }

    /// The same, for what is on the clipboard.
    pub fn paste(&mut self, text: &str) {
        let (may_be_a_record, foreign) = (text.lines().count() > 2, "clipboard-no-match");
        if is_archive(text.as_bytes()) || may_be_a_record || link::is_in(text) {
            let refusal = |_| Message::new("clipboard-refused");
            return self.open_bytes(text.as_bytes(), foreign.into(), refusal);
        }
        self.refuse([match text.trim() {
            "" => "clipboard-empty".into(),
            _ => foreign.into(),
        }]);
    }

    fn open_pack(&mut self, origin: &str, zip: &[u8]) {
        let added = Pack::read(zip).and_then(|pack| {
            bloom_media::check_pack(&pack)?;
            Ok((self.context.store.vault().add_pack(origin, zip)?, pack))
        });
        match added {
            Ok(((key, was_known), pack)) => {
                self.context.outputs.push(Output::DesignsAdded);
                self.go(PackScreen::arrived(&key, was_known));
                if let Some(note) = Library::new(&pack.files).notes().first() {
                    self.refuse([
                        Message::new("pack-words-left-out").with("note", note.to_string())
                    ]);
                }
            }
            Err(error) => {
                let details = error.problems.iter().map(|it| Output::Log(it.to_string()));
                self.context.outputs.extend(details);
                let about_it = |id| Message::new(id).with("file", printable(origin));
                // A document or an app is a zip too, under a name that doesn't say so.
                let is_of_another_kind = !Pack::is_meant(origin, &[])
                    && (error.message.id() == "pack-empty" || zip.len() > Pack::MAX_BYTES);
                match is_of_another_kind {
                    true => self.refuse([about_it("file-foreign")]),
                    false => self.refuse([about_it("file-refused"), error.message]),
                }
            }
        }
        self.context.wake();
        self.settle();
    }

    /// `foreign` is all that is said of bytes that are no text. `refusal` begins any other message,
    /// about the line that is at fault, or about all of it for line 0.
    fn open_bytes(&mut self, bytes: &[u8], foreign: Message, refusal: impl Fn(usize) -> Message) {
        let outcome = match is_archive(bytes) {
            true => (self.open_archive(bytes)).map_err(|cause| Unopened::Faulty(0, cause)),
            false => self.open_record_or_link(bytes),
        };
        match outcome {
            Ok(()) => {}
            Err(Unopened::Binary) => self.refuse([foreign]),
            Err(Unopened::Faulty(line, cause)) => self.refuse([refusal(line), cause]),
        }
        self.context.wake();
        self.settle();
    }

    fn open_record_or_link(&mut self, bytes: &[u8]) -> Result<(), Unopened> {
        let (start, is_whole) = (
            bytes.len().min(MAX_FILE_BYTES),
            bytes.len() <= MAX_FILE_BYTES,
        );
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes[..start]);
        let is_control = |letter: char| letter.is_control() && !letter.is_whitespace();
        if text.contains('\0') || is_malformed && text.contains(is_control) {
            return Err(Unopened::Binary);
        }
        // A board's name may hold a joiner, so a record is first read as it is.
        let record = MatchRecord::read(bytes).or_else(|error| match is_whole && !is_malformed {
            true => MatchRecord::read(without_invisibles(&text).as_bytes()),
            false => Err(error),
        });
        match record {
            Ok(record) => {
                let named = Match::from_record(record, None).into_iter();
                named.for_each(|named| self.open_arrival(named));
                Ok(())
            }
            // A sound link opens from a mail in any encoding.
            Err(_) if is_whole && link::is_in(&text) => {
                (self.open_link(&text, false)).map_err(|cause| match is_malformed {
                    true => Unopened::Binary,
                    false => Unopened::Faulty(0, cause),
                })
            }
            Err(_) if is_malformed && !starts_as_a_record(&text) => Err(Unopened::Binary),
            Err(error) => Err(Unopened::Faulty(error.line, error.message)),
        }
    }

    fn refuse(&mut self, sentences: impl IntoIterator<Item = Message>) {
        let text = self.context.sentences(sentences);
        self.context.report(Topic::Opening, text);
    }

    fn open_link(&mut self, text: &str, is_own: bool) -> Result<(), Message> {
        if text.len() > MAX_FILE_BYTES {
            return Err(Message::new("link-too-long"));
        }
        let mut link = Link::parse(text)?;
        // A link names the side of whoever it is sent to, whose friend is then the sender.
        link.launch.friend = link
            .launch
            .friend
            .map(|side| if is_own { side } else { side.other() });
        let library = &self.context.library;
        let (theme, named) = (
            link.theme(library)?,
            link.to_match(library, self.context.seed)?,
        );
        if let Some(exercise) = &link.exercise {
            let way = exercises::way_to(exercise, is_own, &mut self.context);
            let way = way.ok_or("link-no-exercise")?;
            self.take_up(theme, None, false);
            way.into_iter().for_each(|step| self.go(step));
            return Ok(());
        }
        let known = |id| Some(self.context.online_match(id)?.online()?.server.clone());
        if let Some(visit) = link.visit.resolve(known, self.context.home_server())? {
            self.take_up(theme, None, false);
            let transition = Connecting::visit(visit, &mut self.context);
            self.go(transition);
            return Ok(());
        }
        // A match's seed must not lead to the next one's, or two who share a link would share that too.
        let seed = link.launch.seed.filter(|_| named.is_none());
        self.take_up(theme, seed, named.is_some());
        if let Some(named) = named {
            self.open_arrival(named);
        }
        Ok(())
    }

    fn take_up(&mut self, theme: Option<String>, seed: Option<u64>, is_seed_used: bool) {
        let context = &mut self.context;
        context.preferences.theme_for_now = theme.or(context.preferences.theme_for_now.take());
        context.retune();
        context.seed = seed.unwrap_or(context.seed);
        if is_seed_used {
            context.next_seed();
        }
    }

    fn open_arrival(&mut self, arrival: Match) {
        // An online match's record has its id for a seed, and as a copy would give hints while it goes on.
        let online = self.context.store.online(arrival.options().seed.into());
        let arrival = online.filter(|it| !it.is_over()).unwrap_or(arrival);
        let (known, is_news) = self.context.store.recognise(arrival);
        self.open(known, is_news);
    }

    fn open(&mut self, named: Match, is_news: bool) {
        let transition = match is_news {
            true => Playing::receive(named, &mut self.context),
            false => Playing::open(named, &mut self.context),
        };
        self.go(transition);
    }

    fn open_archive(&mut self, bytes: &[u8]) -> Result<(), Message> {
        let takes_seats = self.context.host.keeps_seats;
        let (imported, Profile { settings, puzzles }) =
            self.context.store.import(bytes, takes_seats)?;
        self.context.network.knows_store = false;
        let mut report = vec![Message::new("imported").with("matches", imported.added)];
        self.context.absorb_settings(settings);
        if self.context.absorb_puzzle_progress(puzzles) {
            report.push(Message::new("imported-puzzles"));
        }
        let packs = self.context.store.vault().import_packs(bytes);
        if packs.added > 0 {
            report.push(Message::new("imported-packs").with("packs", packs.added));
        }
        // These wait to be dismissed, since the player may have to act on them.
        let mut faults = Vec::new();
        if let Some(cause) = packs.refusal {
            faults.extend([Message::new("imported-pack-refused"), cause]);
        }
        if imported.seats_left_out > 0 {
            faults.push(Message::new("online-needs-own-tab"));
        }
        if packs.needs_consent {
            faults.push(Message::new("imported-pack-needs-consent"));
        }
        if imported.designs + packs.added > 0 {
            self.context.outputs.push(Output::DesignsAdded);
        }
        self.go(Matches::over_the_menu());
        if imported.unreadable > 0 {
            faults.push(Message::new("imported-unreadable").with("entries", imported.unreadable));
        }
        if faults.is_empty() {
            self.context.tip(self.context.sentences(report));
        } else {
            self.refuse(report.into_iter().chain(faults));
        }
        Ok(())
    }
}
