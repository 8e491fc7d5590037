//! `ugi`: the Universal Game Interface, through which match runners drive the engine.
//!
//! One thread reads, one searches, and this one writes, so `stop` is heard at any time.

mod engine;
mod go;
mod search;

pub use engine::result;

use crate::{catalogue::Catalogue, failure::Failure, lines};
use bloom_ai::Thinker;
use bloom_content::printable;
use engine::{Engine, Reply};
use search::Search;
use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::{collections::VecDeque, thread};

/// A command, or why its line is unusable.
type Line = Result<String, String>;

enum Event {
    Heard(Line),
    InputEnded(io::Result<()>),
    /// A line from the search.
    Said(String),
    /// The search is over, and hands back its thinker.
    Searched(Thinker),
}

pub fn run(catalogue: Catalogue) -> Result<(), Failure> {
    let (sender, events) = mpsc::channel();
    let mut dialogue = Dialogue {
        engine: Engine::new(catalogue)?,
        search: None,
        waiting: VecDeque::new(),
        stops_waiting: 0,
        input_ended: false,
        sender: sender.clone(),
    };
    thread::spawn(move || sender.send(Event::InputEnded(listen(&sender))));
    for event in events {
        dialogue.note(event)?;
        dialogue.obey()?;
        if dialogue.input_ended && dialogue.search.is_none() {
            break;
        }
    }
    Ok(())
}

fn listen(sender: &Sender<Event>) -> io::Result<()> {
    while let Some(line) = lines::next(&mut io::stdin().lock())? {
        let last = verb(&line) == "quit";
        if sender.send(Event::Heard(line)).is_err() || last {
            break;
        }
    }
    Ok(())
}

/// Decides when each command is carried out, so that a piped script gets its replies in order.
struct Dialogue {
    engine: Engine,
    search: Option<Search>,
    waiting: VecDeque<Line>,
    /// How many of the waiting commands end the searches that came before them.
    stops_waiting: usize,
    input_ended: bool,
    sender: Sender<Event>,
}

impl Dialogue {
    fn note(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Heard(line) => {
                self.stops_waiting += usize::from(is_stop(&line));
                self.waiting.push_back(line);
            }
            Event::InputEnded(outcome) => {
                self.input_ended = true;
                outcome?;
            }
            Event::Said(line) => say(&line)?,
            Event::Searched(thinker) => {
                self.search = None;
                self.engine.take_back(thinker);
            }
        }
        Ok(())
    }

    fn obey(&mut self) -> io::Result<()> {
        loop {
            if let Some(search) = &self.search
                && (self.stops_waiting > 0 || self.input_ended && search.is_endless())
            {
                search.stop();
            }
            let search = &self.search;
            let is_due = |line: &mut Line| {
                let is_endless = |search: &Search| search.is_endless();
                search.as_ref().is_none_or(is_endless) || matches!(verb(line), "isready" | "")
            };
            let Some(line) = self.waiting.pop_front_if(is_due) else {
                return Ok(());
            };
            self.stops_waiting -= usize::from(is_stop(&line));
            match line.and_then(|line| self.engine.obey(&line, self.search.is_some())) {
                Ok(Reply::Nothing) => {}
                Ok(Reply::Text(text)) => say(&text)?,
                Ok(Reply::Search(task)) => self.search = Some(task.start(self.sender.clone())),
                Err(cause) => say(&format!("info string error: {}", printable(&cause)))?,
            }
        }
    }
}

fn verb(line: &Line) -> &str {
    line.as_deref()
        .unwrap_or_default()
        .split_whitespace()
        .next()
        .unwrap_or_default()
}

fn is_stop(line: &Line) -> bool {
    matches!(verb(line), "stop" | "quit")
}

fn say(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}")?;
    out.flush()
}
