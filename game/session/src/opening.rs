//! Opens what comes in: a command line, a link, a record, an export or a pack.

use crate::screens::{
    Connecting, FindTheMove, LinkScreen, Review, Transition, enter_match, enter_stage, exercises,
};
use crate::{adding_pack::AddPackJob, importing::ImportJob};
use crate::{context::Context, flow::Flow, notices::Topic};
use bloom_content::text::{self, MAX_FILE_BYTES, printable, without_invisibles};
use bloom_content::{files::is_export, pack::Pack, words::Message};
use bloom_matches::launch::{Launch, LaunchError};
use bloom_matches::link::{self, Link};
use bloom_matches::{Match, PlayerName, record::HEADING, record::Record};

/// Why some bytes can't be opened.
enum OpenError {
    /// The bytes are no text, as a photo isn't.
    Binary,
    /// The line that is at fault, or 0 for all of them, and the cause.
    Invalid(usize, Message),
}

pub(crate) fn launch(launch: &Launch, flow: &mut Flow) -> Result<(), LaunchError> {
    let context = &mut flow.context;
    let library = &context.library;
    let theme = launch.theme.as_deref().map(|id| library.theme(id));
    let theme = theme.transpose()?.map(|theme| theme.id.clone());
    let named = launch.to_match(library, launch.seed.unwrap_or(context.seed))?;
    let exercise = launch.to_exercise(library)?;
    let campaign = launch.to_campaign(library)?;
    apply_options(theme, launch.seed, named.is_some(), context);
    let opened = exercise.and_then(|(set, at)| exercises::open(&set, Some(at), context));
    if opened.is_some() {
        flow.go(Transition::Reset(opened));
    }
    if let Some((id, place)) = campaign {
        let transition = enter_stage::named(&id, place, true, &mut flow.context);
        flow.go(transition);
    }
    match named {
        Some(named) if launch.record.is_some() => open_received(named, flow),
        Some(named) => {
            let twin = flow.context.saves.matches().find_twin(&named);
            let transition = enter_match::open(twin.unwrap_or(named), &mut flow.context);
            flow.go(transition);
        }
        None => {}
    }
    Ok(())
}

/// Opens a link, or says why not on the menu. `is_own` says that it is this player's own address.
pub(crate) fn follow_link(fragment: &str, is_own: bool, flow: &mut Flow) {
    if let Err(cause) = open_link(fragment, is_own, flow) {
        flow.go(Transition::HOME);
        refuse([Message::new("link-refused"), cause], &mut flow.context);
    }
}

pub(crate) fn open_file(name: &str, bytes: &[u8], flow: &mut Flow) {
    if Pack::is_meant(name, bytes) && !is_export(bytes) {
        return flow.begin(AddPackJob::new(name, bytes));
    }
    let sentences = match open_bytes(bytes, flow) {
        Ok(()) => return,
        Err(OpenError::Binary) => vec![about_file("file-foreign", name)],
        Err(OpenError::Invalid(0 | 1, cause)) => vec![about_file("file-refused", name), cause],
        Err(OpenError::Invalid(line, cause)) => {
            vec![
                about_file("file-refused-at", name).with("line", line),
                cause,
            ]
        }
    };
    refuse(sentences, &mut flow.context);
}

pub(crate) fn paste(text: &str, flow: &mut Flow) {
    let may_be_a_record = text.lines().count() > 2;
    let sentences = if is_export(text.as_bytes()) || may_be_a_record || link::is_in(text) {
        match open_bytes(text.as_bytes(), flow) {
            Ok(()) => return,
            Err(OpenError::Binary) => vec!["clipboard-no-match".into()],
            Err(OpenError::Invalid(_, cause)) => vec!["clipboard-refused".into(), cause],
        }
    } else if text.trim().is_empty() {
        vec!["clipboard-empty".into()]
    } else {
        vec!["clipboard-no-match".into()]
    };
    refuse(sentences, &mut flow.context);
}

pub(crate) fn about_file(id: &'static str, name: &str) -> Message {
    Message::new(id).with("file", printable(name))
}

pub(crate) fn refuse(sentences: impl IntoIterator<Item = Message>, context: &mut Context) {
    context.report(Topic::Opening, context.sentences(sentences));
}

/// Opens an export, a record or a link.
fn open_bytes(bytes: &[u8], flow: &mut Flow) -> Result<(), OpenError> {
    if is_export(bytes) {
        let job = ImportJob::new(bytes, None, &flow.context);
        flow.begin(job.map_err(|cause| OpenError::Invalid(0, cause))?);
        return Ok(());
    }
    let is_whole = bytes.len() <= MAX_FILE_BYTES;
    let (text, is_malformed) = text::decode(&bytes[..bytes.len().min(MAX_FILE_BYTES)]);
    let is_control = |letter: char| letter.is_control() && !letter.is_whitespace();
    if text.contains('\0') || is_malformed && text.contains(is_control) {
        return Err(OpenError::Binary);
    }
    // A board's name may hold a joiner, so a record is first read as it is.
    let record = Record::read("", bytes).or_else(|error| match is_whole && !is_malformed {
        true => Record::read("", without_invisibles(&text).as_bytes()),
        false => Err(error),
    });
    match record {
        Ok(record) => {
            if let Ok(received) = Match::from_record(record, None) {
                open_received(received, flow);
            }
            Ok(())
        }
        // A sound link opens from a mail in any encoding.
        Err(_) if is_whole && link::is_in(&text) => {
            open_link(&text, false, flow).map_err(|cause| match is_malformed {
                true => OpenError::Binary,
                false => OpenError::Invalid(0, cause),
            })
        }
        Err(_) if is_malformed && !starts_as_a_record(&text) => Err(OpenError::Binary),
        Err(error) => {
            let line = error.problems.first().map_or(0, |problem| problem.line);
            Err(OpenError::Invalid(line, error.message))
        }
    }
}

fn starts_as_a_record(text: &str) -> bool {
    let start = text.trim_start().as_bytes().get(..HEADING.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADING.as_bytes()))
}

fn open_link(text: &str, is_own: bool, flow: &mut Flow) -> Result<(), Message> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Message::new("link-too-long"));
    }
    let (mut link, context) = (Link::parse(text)?, &mut flow.context);
    // A link names the side of whoever it is sent to, whose friend is then the sender.
    let friend = link.launch.friend;
    link.launch.friend = friend.map(|side| if is_own { side } else { side.other() });
    let theme = link.theme(&context.library)?;
    let named = link.to_match(&context.library, context.seed)?;
    if let Some(transition) = way_to_a_study(&link, named.as_ref(), context)? {
        apply_options(theme, None, false, context);
        flow.go(transition);
        return Ok(());
    }
    if let Some((id, place)) = link
        .launch
        .to_campaign(&context.library)
        .map_err(|_| "link-no-stage")?
    {
        apply_options(theme, link.launch.seed, false, context);
        let transition = enter_stage::named(&id, place, false, context);
        flow.go(transition);
        return Ok(());
    }
    if let Some(exercise) = &link.exercise {
        let steps = exercises::way_to(exercise, is_own, context).ok_or("link-no-exercise")?;
        apply_options(theme, None, false, context);
        steps.into_iter().for_each(|step| flow.go(step));
        return Ok(());
    }
    let known_server = |id| {
        let known = context.online.matches().latest(id, &context.saves)?;
        Some(known.online()?.server.clone())
    };
    let home = context.online.home_server(&context.library);
    if let Some(device) = link.online.device(home.clone())? {
        context
            .host
            .keeps_seats
            .then_some(())
            .ok_or("online-needs-own-tab")?;
        flow.go(Transition::reset(LinkScreen::confirming(device)));
        return Ok(());
    }
    if let Some(online) = link.online.resolve(known_server, home)? {
        apply_options(theme, None, false, context);
        let transition = Connecting::visit(online, context);
        flow.go(transition);
        return Ok(());
    }
    // A match's seed must not lead to the next one's, or two who share a link would share that too.
    let seed = link.launch.seed.filter(|_| named.is_none());
    apply_options(theme, seed, named.is_some(), context);
    if let Some(mut named) = named {
        named.notes.friend_name = link.sender;
        open_received(named, flow);
    }
    Ok(())
}

/// The way to the analysis board or to a move to find, if the link is to either. Nothing is stored.
fn way_to_a_study(
    link: &Link,
    named: Option<&Match>,
    context: &Context,
) -> Result<Option<Transition>, Message> {
    let (study, library) = (&link.study, &context.library);
    if study.find.is_none() && !study.is_analysis() {
        return Ok(None);
    }
    let subject = named.ok_or("link-no-board")?;
    Ok(Some(match study.find {
        Some(cells) => {
            Transition::reset(FindTheMove::new(subject, cells, library).ok_or("link-no-such-move")?)
        }
        None => {
            let set_up = study.position_on(subject.position().board())?;
            let line = study.line.clone().unwrap_or_default();
            Transition::reset(Review::shared(subject, set_up, &line).ok_or("link-bad-line")?)
        }
    }))
}

/// Applies the theme and the seed that a link or a command line gives.
fn apply_options(
    theme: Option<String>,
    seed: Option<u64>,
    is_seed_used: bool,
    context: &mut Context,
) {
    if let Some(theme) = theme {
        context.change_preferences(|preferences| preferences.set_linked_theme(theme));
    }
    context.seed = seed.unwrap_or(context.seed);
    if is_seed_used {
        context.next_seed();
    }
}

/// Opens a match from elsewhere, as the stored match that it is a stage of if there is one.
fn open_received(received: Match, flow: &mut Flow) {
    let stored = flow.context.saves.matches();
    // An online match's record has its id for a seed, and as a copy would give hints while it goes on.
    let online = stored.online(received.options().seed.into());
    let (sender, name) = (
        received.first_seats().friend(),
        received.notes.friend_name.clone(),
    );
    let (mut known, is_new) =
        stored.recognise(online.filter(|it| !it.is_over()).unwrap_or(received));
    let transition = if is_new {
        // The player may have opened a link of their own, which has their own name.
        let is_from_friend = sender.is_some() && sender == known.first_seats().friend();
        if is_from_friend {
            known.notes.friend_name = name;
        } else if known.id.is_none() {
            known.notes.friend_name = PlayerName::default();
        }
        enter_match::receive(known, &mut flow.context)
    } else {
        enter_match::open(known, &mut flow.context)
    };
    flow.go(transition);
}
