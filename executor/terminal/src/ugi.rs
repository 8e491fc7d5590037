//! `ugi`: the Universal Game Interface, through which match runners drive the engine.
//!
//! One thread reads, one searches, and this one writes, so `stop` works at any time.

mod engine;
mod go;
mod search;

use crate::{catalogue::Catalogue, failure::Failure, lines};
use bloom_ai::Thinker;
use bloom_content::text::printable;
use engine::{Engine, Reply};
use search::Search;
use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::{collections::VecDeque, thread};

/// A command, or why its line is unusable.
type Line = Result<String, String>;

enum Event {
    Input(Line),
    InputEnded(io::Result<()>),
    /// A line for standard output, from the search.
    Output(String),
    /// The search is over, and returns its thinker.
    SearchEnded(Thinker),
}

pub fn run(catalogue: Catalogue) -> Result<(), Failure> {
    let (sender, events) = mpsc::channel();
    let mut scheduler = Scheduler {
        engine: Engine::new(catalogue)?,
        search: None,
        queue: VecDeque::new(),
        queued_stops: 0,
        input_ended: false,
        sender: sender.clone(),
    };
    thread::spawn(move || sender.send(Event::InputEnded(read_input(&sender))));
    for event in events {
        scheduler.handle_event(event)?;
        scheduler.run_queued()?;
        if scheduler.input_ended && scheduler.search.is_none() {
            break;
        }
    }
    Ok(())
}

fn read_input(sender: &Sender<Event>) -> io::Result<()> {
    while let Some(line) = lines::read_line(&mut io::stdin().lock())? {
        let is_last = verb(&line) == "quit";
        if sender.send(Event::Input(line)).is_err() || is_last {
            break;
        }
    }
    Ok(())
}

/// Decides when each command is carried out, so that a piped script gets its replies in order.
struct Scheduler {
    engine: Engine,
    search: Option<Search>,
    queue: VecDeque<Line>,
    /// How many of the queued commands are `stop` or `quit`, which end every search before them.
    queued_stops: usize,
    input_ended: bool,
    sender: Sender<Event>,
}

impl Scheduler {
    fn handle_event(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Input(line) => {
                self.queued_stops += usize::from(is_stop(&line));
                self.queue.push_back(line);
            }
            Event::InputEnded(outcome) => {
                self.input_ended = true;
                outcome?;
            }
            Event::Output(line) => print_line(&line)?,
            Event::SearchEnded(thinker) => {
                self.search = None;
                self.engine.restore_thinker(thinker);
            }
        }
        Ok(())
    }

    /// Runs the queued commands, up to one that must wait for the search to end.
    fn run_queued(&mut self) -> io::Result<()> {
        loop {
            if let Some(search) = &self.search
                && (self.queued_stops > 0 || self.input_ended && search.is_endless())
            {
                search.stop();
            }
            let search = &self.search;
            let is_due = |line: &mut Line| {
                search.as_ref().is_none_or(Search::is_endless)
                    || matches!(verb(line), "isready" | "")
            };
            let Some(line) = self.queue.pop_front_if(is_due) else {
                return Ok(());
            };
            self.queued_stops -= usize::from(is_stop(&line));
            match line.and_then(|line| self.engine.execute(&line, self.search.is_some())) {
                Ok(Reply::Nothing) => {}
                Ok(Reply::Text(text)) => print_line(&text)?,
                Ok(Reply::Search(job)) => self.search = Some(job.start(self.sender.clone())),
                Err(cause) => print_line(&format!("info string error: {}", printable(&cause)))?,
            }
        }
    }
}

fn verb(line: &Line) -> &str {
    let line = line.as_deref().unwrap_or_default();
    line.split_whitespace().next().unwrap_or_default()
}

fn is_stop(line: &Line) -> bool {
    matches!(verb(line), "stop" | "quit")
}

fn print_line(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}")?;
    out.flush()
}
