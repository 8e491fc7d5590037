//! What a person or the computer decides on their turn.

use super::{
    input,
    text::{name, say},
    view,
};
use crate::{failure::Failure, lines};
use bloom_ai::{PROOF_NODES, Question, Score, Strategy, is_closing};
use bloom_content::{Match, Message, Words};
use bloom_rules::{Cell, Position, Side};
use std::io::{self, IsTerminal, Write};

#[derive(Clone, Copy)]
pub enum Decision {
    Play(Cell),
    Swap,
    Resign,
    PlayOut,
    Quit,
}

/// Asks as the windowed game does, so that a seed gives the same match in both.
pub fn think(words: &Words, open: &Match, strategy: &Strategy) -> Result<Decision, Failure> {
    let (position, options) = (open.position(), open.options());
    let answer = |ask: fn(u64, &Position, &Strategy, u64) -> Question| {
        ask(0, position, strategy, options.seed).answer(&|| false)
    };
    if open.can_swap() && answer(Question::swap).takes_amber() {
        return Ok(Decision::Swap);
    }
    let answer = answer(if open.awaits_even_opening() {
        Question::opening
    } else {
        Question::new
    });
    answer
        .cell
        .map(Decision::Play)
        .map_err(|cause| failure(words, cause))
}

pub fn failure(words: &Words, cause: impl ToString) -> Failure {
    let message = Message::new("terminal-computer-failed").with("cause", cause.to_string());
    Failure::Verdict(words.say(message))
}

/// Asks until something is typed that can be done.
pub fn ask(words: &Words, open: &Match, out: &mut impl Write) -> io::Result<Decision> {
    let position = open.position();
    let proved = is_closing(position).then(|| proof(position)).flatten();
    let is_proved = proved.is_some();
    let remarks = [
        (open.awaits_even_opening(), "terminal-swap-first"),
        (open.can_swap(), "terminal-swap-offer"),
    ];
    for (_, remark) in remarks.into_iter().filter(|&(is_due, _)| is_due) {
        writeln!(out, "{}", say(words, remark))?;
    }
    if let Some((_, winner)) = proved {
        let offer = Message::new("terminal-proved").with("side", name(words, winner));
        writeln!(out, "{}", say(words, offer))?;
    }
    loop {
        write!(out, "{}", view::prompt(words, position))?;
        out.flush()?;
        let line = lines::next(&mut io::stdin().lock())?;
        if line.is_none() || !io::stdin().is_terminal() {
            writeln!(out)?;
        }
        let decision = match line {
            None => Ok(Decision::Quit),
            Some(Ok(line)) => input::decision(position, &line),
            Some(Err(_)) => Err(Message::new("terminal-line-too-long")),
        };
        let refusal = match decision {
            Ok(Decision::Swap) if !open.can_swap() => Message::new("terminal-no-swap"),
            Ok(Decision::PlayOut) if !is_proved => Message::new("terminal-not-proved"),
            Ok(decision) => return Ok(decision),
            Err(refusal) => refusal,
        };
        writeln!(out, "{}", say(words, refusal))?;
    }
}

/// Makes the best moves for both sides, for as long as they are proved.
pub fn play_out(open: &mut Match) {
    while proof(open.position()).is_some_and(|(cell, _)| open.play_out(cell).is_ok()) {}
}

/// The best move, and who wins with best play.
fn proof(position: &Position) -> Option<(Cell, Side)> {
    let answer = Question::proof(0, position, PROOF_NODES).answer(&|| false);
    match *answer.worths.first()? {
        (cell, Score::Exact(1..)) => Some((cell, position.turn())),
        (cell, Score::Exact(_)) => Some((cell, position.turn().other())),
        (_, Score::Estimate(_)) => None,
    }
}
